//! A game of three hours: seeking in its recording, watching it, and resuming it.

use bridgecrew::store::{Recording, Store};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::common::{battle, report};
use crate::support::Launch;
use crate::{SIZES, median, millis, windows};

/// Three hours of ships on patrol, with the crew among them.
pub fn run() {
    for ships in SIZES {
        let mut scenario = battle(1);
        for n in 1..ships {
            let (x, y) = (291_000 + n % 17 * 1100, 291_000 + n / 17 * 1100);
            scenario += &format!(
                "[[ship]]\nid = 'S{n}'\nclass = 'COOK'\nside = 'FLEET'\nat = '{x}.{y}'\nmission = 'patrol {x}.{y} {y}.{x}'\n"
            );
        }
        let launch = Launch::new(&["host", "evening.toml", "--headless", "--seed", "1"]);
        let mut host = launch.with_file("evening.toml", &scenario).piped();
        host.gm.expect("GM> ");
        (0..54).for_each(|_| drop(host.gm.ask("STEP 100")));
        host.gm.enter("QUIT");
        host.wait();

        let data = host.folder().join("data");
        let path = Store::new(data.clone()).games()[0].recording();
        let (mut recording, mut rng) = (None, Pcg32::seed_from_u64(9000));
        let opening = millis(|| recording = Recording::open(&path).ok());
        let mut recording = recording.unwrap();
        assert!(recording.turns().len() >= 5400);
        let seeks = (0..200).map(|_| {
            millis(|| {
                recording
                    .frame(rng.random_range(0..5400))
                    .unwrap()
                    .truth
                    .turn
            })
        });
        report(
            &format!("{ships} ships: slowest seek (opening takes {opening:.0} ms)"),
            seeks.fold(0.0, f64::max),
            100.0,
            "ms",
        );
        windows::replay(ships, &path);
        let resume = median(|| {
            let (launch, mut host) = (
                Launch::without_data(&[
                    "host",
                    "--resume",
                    "--headless",
                    "--data",
                    data.to_str().unwrap(),
                ]),
                None,
            );
            millis(|| host.insert(launch.piped()).gm.expect("GM> "))
        });
        report(&format!("{ships} ships: resuming"), resume, 250.0, "ms");
    }
}
