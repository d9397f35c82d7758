//! Measurements of a 9600-baud chain. Simulated time makes them the same on every machine.

use std::time::Duration;

use bridgecrew::serial::chain::Screen;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::{Chain, RECOVERY};

/// Characters a second at 9600 baud, 8N1.
const RAW_RATE: f64 = 960.0;

/// Each terminal's text, as a share of the line's raw rate, while all of them print for `time`.
pub fn shares(relays: usize, last: Screen, noise: f64, time: Duration) -> Vec<f64> {
    let mut chain = Chain::ready(relays, last);
    chain.set_noise(noise);
    for hop in 0..chain.screens.len() {
        assert!(chain.enter(hop, &endless_report(time)));
    }
    chain.run(time);
    let share = |screen: &String| screen.len() as f64 / time.as_secs_f64() / RAW_RATE;
    chain.screens.iter().map(share).collect()
}

/// How long each of `keys` keystrokes takes to echo on a dumb terminal at the far end, quickest
/// first, while the relays at `printing` print.
pub fn echo_times(relays: usize, printing: &[usize], keys: u32) -> Vec<Duration> {
    let mut chain = Chain::ready(relays, Screen::Dumb);
    let mut rng = Pcg32::seed_from_u64(1);
    for &hop in printing {
        assert!(chain.enter(hop, &endless_report(Duration::from_secs(keys.into()))));
    }
    let mut times = Vec::new();
    for typed in 0..keys as usize {
        chain.run(Duration::from_millis(rng.random_range(20..400)));
        chain.press(b"x");
        times.push(chain.run_until(RECOVERY, |chain| chain.screens[relays].len() > typed));
    }
    times.sort();
    times
}

/// The time that `percent` of the sorted `times` are within.
pub fn percentile(times: &[Duration], percent: usize) -> Duration {
    times[(times.len() * percent).div_ceil(100) - 1]
}

/// A command whose report would fill the line for longer than `time`.
fn endless_report(time: Duration) -> String {
    format!("R {}", time.as_secs() * 30)
}
