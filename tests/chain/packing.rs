//! Packed text.

use std::collections::VecDeque;

use bridgecrew::serial::chain::{Packer, Unpacker};
use proptest::prelude::*;

fn unpack(unpacker: &mut Unpacker, packed: &[u8]) -> Vec<u8> {
    let mut packed = VecDeque::from(packed.to_vec());
    std::iter::from_fn(|| unpacker.next(&mut packed)).collect()
}

/// Seven-bit text with many repeats, near and far.
fn pieces() -> impl Strategy<Value = Vec<Vec<u8>>> {
    let word = prop::collection::vec(0..0x7f_u8, 1..9);
    let words = prop::collection::vec(word, 1..40);
    let run = (any::<prop::sample::Index>(), 1..30_usize);
    let pieces = prop::collection::vec(prop::collection::vec(run, 0..12), 1..30);
    (words, pieces).prop_map(|(words, pieces)| {
        let piece = |runs: Vec<(prop::sample::Index, usize)>| {
            Vec::from_iter(
                runs.iter()
                    .flat_map(|(word, times)| word.get(&words).repeat(*times)),
            )
        };
        pieces.into_iter().map(piece).collect()
    })
}

#[test]
fn the_example_on_the_protocol_page_is_what_the_host_sends() {
    let (text, packed) = (
        "RBeam 1 ready!\nRBeam 2 ready!\n",
        "RBeam 1 ready!p\n$0>2;0>",
    );
    assert_eq!(
        String::from_utf8(Packer::default().pack(text.as_bytes())).unwrap(),
        packed
    );
    assert!(include_str!("../../wiring/chain-protocol.md").contains(&packed.replace('\n', "<LF>")));
}

proptest! {
    #![proptest_config(crate::seeded::seeded(48))]

    #[test]
    fn text_unpacks_to_itself_however_it_is_cut_and_at_most_doubles(pieces in pieces(), cut in 1..9_usize) {
        let (mut packer, mut unpacker) = (Packer::default(), Unpacker::default());
        for text in pieces {
            let packed = packer.pack(&text);
            prop_assert!(packed.len() <= 2 * text.len());
            let unpacked = packed.chunks(cut).flat_map(|part| unpack(&mut unpacker, part));
            prop_assert_eq!(Vec::from_iter(unpacked), text);
        }
    }

    #[test]
    fn nothing_from_before_a_forget_can_be_copied(after in prop::collection::vec(b' '..b'~', 0..200)) {
        let (mut packer, mut unpacker, mut fresh) = (Packer::default(), Unpacker::default(), Unpacker::default());
        unpack(&mut unpacker, &packer.pack(&b"the password ".repeat(400)));
        prop_assert!(unpack(&mut unpacker, &packer.forget()).is_empty());
        prop_assert_eq!(unpack(&mut unpacker, &after), unpack(&mut fresh, &after));
        prop_assert_eq!(packer.pack(b"the password"), b"the password");
    }

    #[test]
    fn any_bytes_unpack_to_at_most_sixty_times_as_many(packed in prop::collection::vec(any::<u8>(), 0..400)) {
        prop_assert!(unpack(&mut Unpacker::default(), &packed).len() <= 60 * packed.len());
    }
}
