//! Users' own terminal types.

use bridgecrew::serial::wiring::{self, Device, Wiring};

const OWN: &str = r#"
[network]
type = "Heath"
framing = "7E1"
baud = 1200

[[type]]
name = "heath"
like = "vt52"
rows = 25
[type.codes]
delete_line = "\eM"

[[port]]
device = "tcp://server:4001"
type = "HEATH"
page = 0
"#;

fn load(text: &str) -> Result<Wiring, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("own.toml");
    std::fs::write(&path, text).unwrap();
    wiring::load(&path).map_err(|error| format!("{error:#}"))
}

#[test]
fn a_type_takes_what_it_leaves_out_from_the_one_that_it_is_like() {
    let wiring = load(OWN).unwrap();
    let [heath, vt52] = ["heath", "vt52"].map(|name| wiring.types.find(name).unwrap());
    assert_eq!((heath.rows, &heath.codes.r#move), (25, &vt52.codes.r#move));
    assert!(!heath.codes.delete_line.is_empty() && vt52.codes.delete_line.is_empty());
    assert_eq!(wiring.types.answering(b"\x1b/K"), Some(vt52));
    assert_eq!(
        wiring.ports[0].device,
        Device::Server("server:4001".to_owned())
    );
    assert_eq!(wiring.network.term.kind.as_deref(), Some("heath"));
    assert_eq!(
        load(&format!(
            "\u{feff}{}",
            OWN.replace('\n', "\r\n").replace("rows", "Rows")
        )),
        Ok(wiring)
    );
}

#[test]
fn each_mistake_in_a_type_is_named() {
    for (old, new, cause) in [
        ("\"vt52\"", "\"hp\"", "there is no terminal type hp"),
        (
            "\"HEATH\"",
            "\"zenith\"",
            "there is no terminal type zenith",
        ),
        ("rows = 25", "rows = 0", "from 4 to 255"),
        ("rows = 25", "rose = 25", "unknown field `rose`"),
        ("\"heath\"", "\"auto\"", "needs a name"),
        ("\"\\eM\"", "'\\eM'", "within double quotes"),
        ("\"\\eM\"", "\"\\eM$<9999>\"", "up to 1000"),
        ("\"\\eM\"", "\"€\"", "one byte"),
        ("delete_line", "move", "move needs 2 of %d or %c"),
        ("delete_line", "bold", "bold needs plain too"),
        (
            "[type.codes]\ndelete_line = \"\\eM\"",
            "keys.enter = ['x']",
            "start with a letter",
        ),
        (":4001", "", "is not tcp://HOST:PORT"),
        ("page = 0", "page = 2", "from 4 to 200"),
        ("baud = 1200", "gm = true", "not [network]"),
    ] {
        let error = load(&OWN.replace(old, new)).unwrap_err();
        assert!(
            error.contains("own.toml") && error.contains(cause),
            "{error}"
        );
    }
}
