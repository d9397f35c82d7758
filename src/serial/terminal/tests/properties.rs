//! What holds for any input.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::common::text::COLUMNS;
use crate::contract::MAX_LINE;

fn editing() -> impl Strategy<Value = String> {
    "([ -~]{1,40}|\x08{1,9}|\x7f|\x15|\x17|\x1b\\[A|\x1b\\[B|\r){0,12}"
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1995),
        failure_persistence: None,
        cases: 128,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_bytes_give_clean_lines_and_clean_output(
        reads in prop::collection::vec((prop::collection::vec(any::<u8>(), 0..300), 0..400_u32), 0..8),
        seven_bit: bool,
        printer: bool,
    ) {
        let mut bench = Bench::with(Profile { seven_bit, printer, ..Profile::default() });
        for (bytes, millis) in reads {
            let output = bench.wait(millis).feed(bytes).output();
            prop_assert!(output.bytes().all(|b| matches!(b, b' '..=b'~' | b'\r' | b'\n' | 8)));
            prop_assert!(usize::from(bench.emulator.screen().cursor_position().1) <= COLUMNS);
            prop_assert!(!bench.terminal.has_output());
        }
        for line in bench.lines() {
            prop_assert!(line.len() <= MAX_LINE && line == text::printable(line));
        }
    }

    #[test]
    fn how_input_is_split_changes_nothing(keys in editing(), size in 1..20_usize) {
        let mut split = Bench::new();
        for part in keys.as_bytes().chunks(size) {
            split.wait(20).feed(part).take(size);
        }
        let mut whole = Bench::new();
        prop_assert_eq!(split.lines(), whole.feed(&keys).lines());
    }

    #[test]
    fn the_bottom_row_shows_the_end_of_the_line_that_will_run(
        before in editing(),
        after in editing(),
        backspace: bool,
    ) {
        let mut bench = Bench::new();
        bench.set(|setup| setup.backspace = backspace);
        bench.type_in(before, 1);
        bench.say(Tone::Notice, "Hit.").type_in(after + "!", 1);
        let bottom = bench.screen().pop().unwrap();
        bench.events.clear();
        if let [line] = bench.feed("\r").lines()[..] {
            let row = format!("0> {line}");
            prop_assert_eq!(bottom, &row[(row.len() - 1) / COLUMNS * COLUMNS..]);
        } else {
            prop_assert!(bench.output().contains("too long"));
        }
    }
}
