//! How a Unix driver marks bad characters, under PARMRK.
//!
//! It gives FF 00 and the character for a parity or framing error, FF 00 00 for a BREAK,
//! and FF FF for a real FF. A read may end anywhere in these.

use crate::serial::link::DAMAGED;

const MARK: u8 = 0xff;

#[derive(Clone, Copy, Default)]
pub(super) enum Marks {
    #[default]
    Outside,
    AfterMark,
    BeforeBadCharacter,
}

impl Marks {
    /// Decodes `bytes` in place, and returns the decoded length.
    pub(super) fn decode(&mut self, bytes: &mut [u8]) -> usize {
        let mut count = 0;
        for index in 0..bytes.len() {
            if let Some(byte) = self.next(bytes[index]) {
                bytes[count] = byte;
                count += 1;
            }
        }
        count
    }

    fn next(&mut self, byte: u8) -> Option<u8> {
        match (std::mem::take(self), byte) {
            (Self::Outside, MARK) => *self = Self::AfterMark,
            (Self::AfterMark, 0) => *self = Self::BeforeBadCharacter,
            (Self::Outside, _) | (Self::AfterMark, MARK) => return Some(byte),
            // A lone FF is noise that arrived before marking was turned on.
            (Self::AfterMark | Self::BeforeBadCharacter, _) => return Some(DAMAGED),
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn each_character_comes_out_as_itself_or_as_damaged_however_the_reads_fall(
            characters in prop::collection::vec(
                (prop_oneof![Just(0), Just(MARK), any::<u8>()], any::<bool>()),
                0..40,
            ),
            size in 1..9_usize,
        ) {
            let (mut driver, mut expected) = (Vec::new(), Vec::new());
            for (byte, is_bad) in characters {
                match (is_bad, byte) {
                    (true, _) => driver.extend([MARK, 0, byte]),
                    (false, MARK) => driver.extend([MARK, MARK]),
                    (false, _) => driver.push(byte),
                }
                expected.push(if is_bad { DAMAGED } else { byte });
            }
            let (mut marks, mut decoded) = (Marks::default(), Vec::<u8>::new());
            for read in driver.chunks_mut(size) {
                let count = marks.decode(read);
                decoded.extend(&read[..count]);
            }
            prop_assert_eq!(decoded, expected);
        }
    }
}
