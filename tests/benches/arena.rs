//! Whether 64 programs at once keep a 100 ms round: `cargo bench --bench arena`.

#[path = "../support/mod.rs"]
pub mod support;
#[cfg(target_os = "linux")]
#[path = "../common/text.rs"]
pub mod text;

#[cfg(target_os = "linux")]
fn main() {
    println!(
        "| Programs | Mean round, ms | 99th percentile, ms | Slots missed |\n|---|---|---|---|"
    );
    measure::run(0);
    measure::run(8);
}

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("This benchmark needs Linux.");
}

#[cfg(target_os = "linux")]
mod measure {
    use std::io::{BufRead, BufReader, Write};
    use std::net::TcpStream;
    use std::thread;
    use std::time::Instant;

    use crate::support::Launch;

    const PROGRAMS: usize = 64;
    const ROUNDS: usize = 300;
    const ROUND_MS: f64 = 100.0;

    pub fn run(flooders: usize) {
        let args = "arena --headless --start --listen 0 --turn-ms 100 --seed 1";
        let mut host = Launch::new(&Vec::from_iter(args.split(' '))).piped();
        let address = host.address();
        let connect = || TcpStream::connect(&address).unwrap();
        for kind in ["SCAN\n", "endless"].into_iter().cycle().take(flooders) {
            let (mut stream, flood) = (connect(), kind.repeat(1000));
            thread::spawn(move || while stream.write_all(flood.as_bytes()).is_ok() {});
        }
        let streams = (flooders..PROGRAMS).map(|_| connect());
        let ships = Vec::from_iter(streams.map(|stream| thread::spawn(|| fly(stream))));
        let (mut gaps, mut missed) = (Vec::new(), 0);
        for ship in ships {
            let (times, lost) = ship.join().unwrap();
            let between = |pair: &[Instant]| (pair[1] - pair[0]).as_secs_f64() * 1000.0;
            gaps.extend(times.windows(2).map(between));
            missed += lost;
        }
        gaps.sort_by(f64::total_cmp);
        let mean = gaps.iter().sum::<f64>() / gaps.len() as f64;
        let (slow, count) = (gaps[gaps.len() * 99 / 100], gaps.len());
        println!(
            "| {PROGRAMS}, {flooders} of them flooding | {mean:.1} | {slow:.1} | {missed} of {count} |"
        );
        assert!(
            (mean - ROUND_MS).abs() < 1.0 && missed == 0,
            "the round was not kept"
        );
    }

    /// When each reply came, and how many slots went by without one. The ship flies north at one
    /// unit a round, so its Y counts the rounds.
    fn fly(stream: TcpStream) -> (Vec<Instant>, usize) {
        let mut replies = BufReader::new(&stream).lines();
        let commands = [
            "SCAN\n",
            "BOMB 90 500 200\n",
            "RADIO 64 hello\n",
            "SHIELD 9\n",
        ];
        let commands = ["THRUST 180 1\n"]
            .into_iter()
            .chain(commands.into_iter().cycle());
        let (mut times, mut north) = (Vec::new(), 0);
        for command in commands.take(ROUNDS + 1) {
            (&stream).write_all(command.as_bytes()).unwrap();
            let reply = replies.next().unwrap().unwrap();
            times.push(Instant::now());
            north = reply.split(' ').nth(6).unwrap().parse().unwrap();
        }
        let missed = north - times.len();
        (times, missed)
    }
}
