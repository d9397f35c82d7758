//! Reading wiring files.

use super::*;
use crate::contract::SeatId;

const EXAMPLE: &str = r#"
        version = 1
        listen = 2323
        [defaults]
        baud = 2400
        bs = false
        [[port]]
        device = "A"
        gm = true
        [[port]]
        device = "B"
        label = "Zoë"
        stations = ["miss", "Helm"]
        baud = 110
        framing = "7e2"
        flow = "none"
        chars_per_second = 5
        line_pause_ms = 200
        columns = 72
        upper_case = true
        printer = true
        echo = false
        bell = false
    "#;

#[test]
fn a_port_takes_its_own_keys_then_the_defaults() {
    let wiring = parse("w.toml", EXAMPLE).unwrap();
    let [(SeatId::Gm(1), gm), (SeatId::Port(0), port)] = wiring.seats().collect::<Vec<_>>()[..]
    else {
        panic!("{wiring:?}");
    };
    assert_eq!(gm.line.to_string(), "2400 8N1 xonxoff");
    assert_eq!(port.line.to_string(), "110 7E2 none");
    assert_eq!(port.label, "Zoe");
    assert_eq!(port.seat.stations, [Station::Helm, Station::Miss]);
    assert_eq!(
        [port.term.echo, port.term.backspace, port.term.bell],
        [Some(false); 3]
    );
    assert_eq!([gm.term.echo, gm.term.bell], [None; 2]);
    assert_eq!(port.pace.char_time, Duration::from_millis(200));
    assert_eq!(port.pace.line_pause, Duration::from_millis(200));
    let profile = port.profile();
    assert_eq!((port.term.width, gm.term.width), (Some(72), None));
    assert!(profile.seven_bit && profile.upper_case && profile.printer && !profile.xon_xoff);
    assert_eq!(wiring.listen.unwrap().0.to_string(), "127.0.0.1:2323");
}

#[test]
fn other_ways_of_writing_it_change_nothing() {
    let clean = parse("w.toml", EXAMPLE).unwrap();
    for (old, new) in [
        ("\n", "\r\n"),
        ("baud = 110", "Baud = \"110\""),
        ("2323", "' 2323'"),
        ("7e2", "７Ｅ２"),
        ("version = 1", ""),
    ] {
        assert_eq!(parse("w.toml", &EXAMPLE.replace(old, new)).unwrap(), clean);
    }
}

#[test]
fn each_mistake_is_named() {
    for (old, new, expected) in [
        ("baud = 110", "baud = 100", "the nearest is 110"),
        ("baud = 110", "buad = 110", "unknown field `buad`"),
        ("\"miss\"", "\"guns\"", "`guns` is not a station"),
        ("\"B\"", "\"A\"", "A is given to both port GM and port 0"),
        ("device = \"B\"", "", "w.toml:10: this port needs a device"),
        (
            "gm = true",
            "stations = [\"HELM\"]",
            "HELM is dealt to both",
        ),
        ("echo = false", "gm = true", "holds no stations"),
        ("bs = false", "gm = true", "not [defaults]"),
        ("= 5", "= 0", "at least 1"),
        ("= 72", "= 7", "at least 20"),
        ("= 200", "= 9000", "at most 2000"),
        ("Zoë", "The terminal by the kitchen door", "too long"),
        ("2323", "99999", "is not [ADDR:]PORT"),
        ("version = 1", "version = 2\nnew = 1", "is version 2"),
        (EXAMPLE, "", "has no ports"),
    ] {
        let error = parse("w.toml", &EXAMPLE.replace(old, new)).unwrap_err();
        let error = format!("{error:#}");
        assert!(
            error.contains("w.toml") && error.contains(expected),
            "{error}"
        );
    }
}
