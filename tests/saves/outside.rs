//! The order of the system calls that a power cut could come between, as strace sees them.

use std::fs;
use std::process::Command;

#[test]
fn a_file_and_then_its_folder_are_flushed_before_anything_is_reported_as_saved() {
    let mission = "GM: SAVE a\n0: ME Ann\n0: MACRO 1 WHO\n0: MACSAVE 1";
    for (game, lines, files) in [
        (
            "run training",
            mission,
            &["data/saves/a.save", "data/ANN-1.BCM"][..],
        ),
        (
            "campaign",
            "GM: SAVE a",
            &["data/saves/a.war", "data/campaign/current.war"],
        ),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("script"), lines).unwrap();
        // Without -f it follows only the thread that does the work and then answers.
        let traced = Command::new("strace")
            .args(["-y", "-o", "calls", "-e", "trace=fsync,/^rename"])
            .arg(env!("CARGO_BIN_EXE_bridgecrew"))
            .args(format!("{game} --script script --data data").split(' '))
            .current_dir(folder.path())
            .output();
        assert!(traced.unwrap().status.success());

        let calls = fs::read_to_string(folder.path().join("calls")).unwrap();
        let calls: Vec<_> = calls.lines().collect();
        for file in files {
            let renames = |call: &str| call.starts_with("rename") && call.contains(file);
            let around = calls.windows(3).find(|calls| renames(calls[1])).unwrap();
            let parent = file.rsplit_once('/').unwrap().0;
            assert!(
                around[0].starts_with("fsync(") && around[0].contains("/.tmp"),
                "{around:?}"
            );
            assert!(
                around[2].starts_with("fsync(") && around[2].contains(&format!("{parent}>)")),
                "{around:?}"
            );
        }
    }
}
