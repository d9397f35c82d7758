//! The wiring file's `[[lights]]`.

use bridgecrew::serial::wiring::{self, LightKind, Lights, Wiring};

fn parse(name: &str, text: &str) -> anyhow::Result<Wiring> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join(name);
    std::fs::write(&path, text)?;
    wiring::load(&path)
}

const EXAMPLE: &str = "[[lights]]
    address = '127.0.0.1'
    [[lights]]
    address = '127.0.0.1:5568'
    universe = 1
    channel = 4
    count = 5
    kind = 'Dimmer'
    crew = 2";

#[test]
fn only_the_address_is_needed() {
    let plain = Lights {
        address: "127.0.0.1:5568".parse().unwrap(),
        universe: 1,
        channels: 0..3,
        kind: LightKind::Rgb,
        crew: None,
    };
    let full = Lights {
        channels: 3..8,
        kind: LightKind::Dimmer,
        crew: Some(2),
        ..plain
    };
    assert_eq!(parse("w.toml", EXAMPLE).unwrap().lights, [plain, full]);
}

#[test]
fn each_mistake_is_named_with_its_line() {
    for (old, new, line, cause) in [
        ("address = '127.0.0.1'", "", 1, "need an address"),
        ("127.0.0.1'", "lamp.local'", 2, "not an IP address"),
        ("127.0.0.1'", "0.0.0.0'", 2, "nothing can be sent"),
        (":5568", ":0", 4, "nothing can be sent"),
        ("= 1", "= 64000", 5, "from 1 to 63999"),
        ("= 4", "= 0", 6, "from 1 to 512"),
        ("= 4", "= 3", 3, "channel 3 of this universe already"),
        ("= 4", "= 509", 3, "end at channel 513"),
        ("= 5", "= -5", 7, "from 1 to 512"),
        ("count", "cuont", 7, "unknown field `cuont`"),
        ("Dimmer", "laser", 8, "rgb and dimmer"),
        ("= 2", "= 'ours'", 9, "not a number"),
    ] {
        let error = parse("w.toml", &EXAMPLE.replace(old, new)).unwrap_err();
        let error = format!("{error:#}");
        let place = format!("w.toml:{line}:");
        assert!(error.contains(&place) && error.contains(cause), "{error}");
    }
}
