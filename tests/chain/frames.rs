//! Frames and lines as they are written and read.

use bridgecrew::serial::chain::{Direction, Frame, FrameReader, Kind, LineReader, XOFF, XON};
use proptest::prelude::*;

pub fn any_frame() -> impl Strategy<Value = Frame> {
    let kind = prop::sample::select(&Kind::ALL);
    let text = prop::collection::vec(any::<u8>(), 0..=32);
    (0..16u8, kind, 0..64u8, 0..4096u16, 0..64u16, text).prop_map(
        |(hop, kind, session, text_at, keys_at, text)| Frame {
            hop,
            kind,
            session,
            text_at,
            keys_at,
            text,
        },
    )
}

fn read(direction: Direction, wire: &[u8]) -> Vec<Frame> {
    let mut reader = FrameReader::new(direction);
    wire.iter().filter_map(|&byte| reader.push(byte)).collect()
}

proptest! {
    #![proptest_config(crate::chain::seeded(256))]

    #[test]
    fn a_frame_is_read_back_after_any_noise(frame in any_frame(), noise: Vec<u8>) {
        let wire = [noise, frame.encode()].concat();
        prop_assert_eq!(read(frame.kind.direction(), &wire), [frame]);
    }

    #[test]
    fn a_frame_is_seven_bit_and_free_of_flow_control(frame in any_frame()) {
        prop_assert!(frame.encode().iter().all(|&b| b < 0x7f && ![0, XON, XOFF].contains(&b)));
    }

    #[test]
    fn a_frame_going_up_cannot_end_a_line(frame in any_frame()) {
        let ends_line = frame.encode().iter().any(|byte| b"\r\n".contains(byte));
        prop_assert!(!ends_line || frame.kind.direction() == Direction::Down);
    }

    #[test]
    fn xon_and_xoff_may_fall_inside_a_frame(frame in any_frame(), at: prop::sample::Index) {
        let mut wire = frame.encode();
        let at = at.index(wire.len());
        wire.splice(at..at, [XOFF, XON]);
        prop_assert_eq!(read(frame.kind.direction(), &wire), [frame]);
    }

    #[test]
    fn damage_is_caught_everywhere_but_in_the_hop(
        frame in any_frame(), at: prop::sample::Index, flip in 1..=255u8, lose: bool,
    ) {
        let mut wire = frame.encode();
        let at = at.index(wire.len());
        if lose {
            wire.remove(at);
        } else {
            wire[at] ^= flip;
        }
        for got in read(frame.kind.direction(), &wire) {
            prop_assert_eq!((at, &Frame { hop: frame.hop, ..got }), (1, &frame));
        }
    }

    #[test]
    fn a_character_that_the_port_marks_as_damaged_spoils_its_frame(
        frame in any_frame(), at: prop::sample::Index,
    ) {
        let mut wire = frame.encode();
        *at.get_mut(&mut wire) = bridgecrew::serial::link::DAMAGED;
        prop_assert_eq!(read(frame.kind.direction(), &wire), []);
    }

    #[test]
    fn any_bytes_make_only_printable_lines(bytes: Vec<u8>) {
        let mut reader = LineReader::default();
        for line in bytes.into_iter().chain([b'\n']).filter_map(|byte| reader.push(byte)) {
            prop_assert!(line.text.bytes().all(|byte| (b' '..=b'~').contains(&byte)));
        }
    }
}

#[test]
fn the_specifications_example_is_what_goes_on_the_wire() {
    let frame = |kind, text_at, keys_at, text: &str| Frame {
        text_at,
        keys_at,
        text: text.into(),
        ..Frame::empty(0, kind, 7)
    };
    let specification = include_str!("../../wiring/chain-protocol.md");
    for frame in [
        frame(Kind::Open, 0, 0, "1S"),
        frame(Kind::Accept, 0, 0, ""),
        frame(Kind::Keys, 0, 0, ""),
        frame(Kind::Text, 0, 0, "P0> \n"),
        frame(Kind::Keys, 5, 0, "WHO\r"),
        frame(Kind::Text, 5, 4, ""),
        frame(Kind::Bye, 0, 0, ""),
    ] {
        let shown = String::from_utf8(frame.encode()).unwrap();
        let names = [(1, "<SOH>"), (2, "<STX>"), (10, "<LF>"), (21, "<NAK>")];
        let shown = names.iter().fold(shown, |text, &(code, name)| {
            text.replace(char::from(code), name)
        });
        assert!(specification.contains(&shown), "{shown} is missing");
    }
}
