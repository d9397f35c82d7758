//! A paste of SPAWNs.

use std::io::{self, Write};

use crate::common::report;
use crate::support::Launch;
use crate::{median, millis};

/// Each time is the whole run of the program.
pub fn run() {
    let ways: [(&str, &str, &[&str]); 2] = [
        (
            "a script",
            "gm: ",
            &["run", "skirmish", "--script", "spawns"],
        ),
        ("the GM's console", "", &["host", "skirmish", "--headless"]),
    ];
    for (name, speaker, args) in ways {
        for stem in [None, Some("K#")] {
            let [few, many] = [1000, 4000].map(|count| {
                let spawn = |n: u32| {
                    let id = stem.map_or(format!("S{n}"), str::to_owned);
                    format!(
                        "{speaker}SPAWN JACKAL {id} RAIDERS {}.{}\n",
                        300_000 + n % 64 * 3000,
                        300_000 + n / 64 * 3000
                    )
                };
                let lines = String::from_iter((0..count).map(spawn)) + speaker + "QUIT\n";
                median(|| {
                    let (mut launch, mut file) = (
                        Launch::new(args).with_file("spawns", &lines),
                        tempfile::tempfile().unwrap(),
                    );
                    file.write_all(lines.as_bytes())
                        .and_then(|()| io::Seek::rewind(&mut file))
                        .unwrap();
                    millis(|| {
                        let said = launch.command.stdin(file).output().unwrap().stdout;
                        assert_eq!(
                            String::from_utf8_lossy(&said)
                                .matches("a JACKAL, is at")
                                .count(),
                            count as usize
                        );
                    })
                })
            });
            let what = format!(
                "SPAWN {} from {name}: {few:.0} and {many:.0} ms",
                stem.unwrap_or("S1")
            );
            report(&what, many / few, 5.0, "times");
        }
    }
}
