//! A thousand ships that all see each other.

use std::thread;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::common::memory::megabytes;
use crate::common::{battle, report, resident};
use crate::millis;
use crate::support::Launch;

pub fn run() {
    let mut rng = Pcg32::seed_from_u64(9000);
    let mut scenario = battle(1);
    for n in 1..1000 {
        let (class, side) = (
            ["MONARCH", "COOK", "PICKET", "JACKAL", "AUGUR"][n % 5],
            ["FLEET", "RAIDERS"][n % 2],
        );
        let [x, y] = [(); 2].map(|()| rng.random_range(298_250..301_750));
        scenario +=
            &format!("[[ship]]\nid = 'S{n}'\nclass = '{class}'\nside = '{side}'\nat = '{x}.{y}'\n");
    }
    let launch = Launch::new(&["host", "crowd.toml", "--headless", "--seed", "1"]);
    let mut host = launch.with_file("crowd.toml", &scenario).piped();
    host.gm.expect("GM> ");
    let turns = (0..40).map(|_| {
        thread::sleep(Duration::from_millis(200));
        millis(|| host.gm.ask("STEP"))
    });
    let slowest = turns.fold(0.0, f64::max);
    report(
        "1,000 ships within 5,000 TSU: slowest of 40 turns",
        slowest / 20.0,
        5.0,
        "%",
    );
    let process = host.id().to_string();
    let what = format!(
        "the same: peak memory ({:.0} MB at the end)",
        resident(&process)
    );
    report(&what, megabytes(&process, "VmHWM:"), 60.0, "MB");
}
