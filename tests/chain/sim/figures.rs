//! Measurements of a 9600-baud chain. Simulated time makes them the same on every machine.

use std::sync::Arc;
use std::time::Duration;

use bridgecrew::contract::Output;
use bridgecrew::contract::panel::Panel;
use bridgecrew::serial::chain::{Greeting, Screen};
use bridgecrew::serial::terminal::SmartTerminal;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::{Chain, RECOVERY};

/// Characters a second at 9600 baud, 8N1.
pub const RAW_RATE: f64 = 960.0;

pub const TURN: Duration = Duration::from_secs(2);

/// The rate at which one relay is sent `lines`, as a share of the line's raw rate, from power-on.
pub fn rate(lines: &[u8], noise: f64, seed: u64) -> f64 {
    let mut chain = Chain::new(9600, 1, Screen::Smart, seed);
    chain.set_noise(noise);
    let opening = chain.run_until(RECOVERY, Chain::is_whole);
    chain.print(0, lines);
    let shown = shown(lines);
    let time =
        opening + chain.run_until(RECOVERY * 30, |chain| chain.screens[0].len() >= shown.len());
    assert_eq!(chain.screens[0], shown);
    lines.len() as f64 / time.as_secs_f64() / RAW_RATE
}

/// What a relay shows for tagged lines.
fn shown(lines: &[u8]) -> String {
    let lines = str::from_utf8(lines).unwrap().lines();
    lines.map(|line| format!("{}\r\n", &line[1..])).collect()
}

/// Each terminal's text, as a share of the line's raw rate, while all of them print `lines` for `time`.
pub fn shares(mut chain: Chain, lines: &[u8], time: Duration) -> Vec<f64> {
    let repeats = (time.as_secs_f64() * RAW_RATE) as usize / lines.len() + 1;
    (0..chain.screens.len()).for_each(|hop| chain.print(hop, &lines.repeat(repeats * 2)));
    chain.run(time);
    let share = |screen: &String| screen.len() as f64 / time.as_secs_f64() / RAW_RATE;
    chain.screens.iter().map(share).collect()
}

/// How long each of `keys` keystrokes takes to echo on the dumb terminal at the far end, quickest
/// first, while the relays at `printing` print `lines` over and over.
pub fn echo_times(
    mut chain: Chain,
    printing: &[usize],
    lines: &[u8],
    keys: usize,
) -> Vec<Duration> {
    let mut rng = Pcg32::seed_from_u64(1);
    let mut times = Vec::new();
    for typed in 0..keys {
        for &hop in printing {
            if chain.host.seats[hop].outbox.len() < lines.len() {
                chain.print(hop, lines);
            }
        }
        chain.run(Duration::from_millis(rng.random_range(20..400)));
        chain.press(b"x");
        times.push(chain.run_until(RECOVERY, |chain| {
            chain.screens[chain.relays.len()].len() > typed
        }));
    }
    times.sort();
    times
}

/// How long after each turn each relay's screen is current, quickest first. A film is a panel and
/// the notices for each turn. The first turn, which paints every screen whole, is left out.
pub fn panel_lags(mut chain: Chain, films: &[Vec<(Panel, Vec<Output>)>]) -> Vec<Duration> {
    for seat in &mut chain.host.seats {
        seat.terminal = Some(SmartTerminal::new(Greeting {
            panel: true,
            ..Screen::Smart.into()
        }));
    }
    let mut lags = Vec::new();
    // When each hop was given the turns that it has yet to catch up with.
    let mut owed = vec![Vec::new(); films.len()];
    for turn in 0..films.iter().map(Vec::len).min().unwrap_or(0) {
        for (hop, film) in films.iter().enumerate() {
            let (terminal, (panel, notices)) = (
                chain.host.seats[hop].terminal.as_mut().unwrap(),
                &film[turn],
            );
            for notice in notices {
                if let Output::Say(super::traffic::SEAT, message) = notice {
                    terminal.say(message, Duration::ZERO);
                }
            }
            terminal.set_panel(Some(Arc::new(panel.clone())));
            owed[hop].extend((turn > 0).then_some(chain.now));
        }
        let end = chain.now + if turn == 0 { TURN * 5 } else { TURN };
        while chain.now < end {
            chain.run(Duration::from_millis(10));
            for (hop, owed) in (0..).zip(&mut owed) {
                if chain.host.is_current(hop) {
                    lags.extend(owed.drain(..).map(|since| chain.now - since));
                }
            }
        }
    }
    lags.extend(owed.concat().into_iter().map(|since| chain.now - since));
    lags.sort();
    lags
}

/// The time that `percent` of the sorted `times` are within.
pub fn percentile(times: &[Duration], percent: usize) -> Duration {
    times[(times.len() * percent).div_ceil(100) - 1]
}
