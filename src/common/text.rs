//! Text as a 1970s terminal can show it: printable ASCII, 79 columns.

/// The widest line sent to a terminal. Many wrap by themselves at the 80th column.
pub const COLUMNS: usize = 79;

/// The nearest printable ASCII, on one line. Nothing in the result can act as a control code.
pub fn printable(text: &str) -> String {
    let spaced = text.replace(char::is_whitespace, " ");
    let mut ascii = deunicode::deunicode_with_tofu(&spaced, "?");
    ascii.retain(|c| matches!(c, ' '..='~'));
    ascii
}

/// Breaks `text` into printable lines of at most `columns`, the first starting with `mark` and the rest
/// indented to match. Spacing within a line that fits is kept, and so is a paragraph's own indent.
pub fn wrap(mark: &str, text: &str, columns: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines().map(printable) {
        let own_indent = (paragraph.len() - paragraph.trim_start().len()).min(columns / 3);
        let indent = " ".repeat(mark.len() + own_indent);
        let options = textwrap::Options::new(columns)
            .initial_indent(if lines.is_empty() {
                mark
            } else {
                &indent[..mark.len()]
            })
            .subsequent_indent(&indent)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        let wrapped = textwrap::wrap(&paragraph, options);
        lines.extend(wrapped.iter().map(|line| line.trim_end().to_owned()));
    }
    lines
}

/// Whether a word can name something that officers type: a letter, then letters, digits, _ and -.
pub fn is_name(word: &str) -> bool {
    let plain = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
    word.starts_with(|c: char| c.is_ascii_alphabetic()) && word.chars().all(plain)
}

/// The candidate that `word` is most likely a typo for, if any is close. Letter case is ignored.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_ascii_uppercase();
    let tolerance = (word.len() / 3).clamp(1, 3);
    candidates
        .into_iter()
        .map(|candidate| {
            let upper = candidate.to_ascii_uppercase();
            // An abbreviation is compared with as much of the name as was typed.
            let start = upper.get(..word.len().max(3)).unwrap_or(&upper);
            let whole = strsim::damerau_levenshtein(&word, &upper);
            let slips = whole.min(strsim::damerau_levenshtein(&word, start));
            (slips, whole, candidate)
        })
        .filter(|&(slips, ..)| slips <= tolerance)
        .min_by_key(|&(slips, whole, _)| (slips, whole))
        .map(|(.., candidate)| candidate)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accents_and_curly_quotes_become_ascii() {
        assert_eq!(printable("Zoë’s “café”"), "Zoe's \"cafe\"");
    }

    #[test]
    fn control_codes_are_removed() {
        assert_eq!(printable("a\x1b[2J\x07\u{9b}b\tc\r"), "a[2Jb c ");
    }

    #[test]
    fn long_text_hangs_under_its_mark() {
        let lines = wrap("? ", &"word ".repeat(20), COLUMNS);
        assert_eq!(lines[0], format!("?{}", " word".repeat(15)));
        assert_eq!(lines[1], format!(" {}", " word".repeat(5)));
    }

    #[test]
    fn a_table_keeps_its_spacing_and_blank_lines() {
        assert_eq!(wrap("", "  a   b\n\nc", COLUMNS), ["  a   b", "", "c"]);
    }

    #[test]
    fn a_slip_finds_its_word_and_nonsense_finds_none() {
        let names = ["COURSE", "COLOUR", "PROXIMITY"];
        assert_eq!(nearest("cuorse", names), Some("COURSE"));
        assert_eq!(nearest("porx", names), Some("PROXIMITY"));
        assert_eq!(nearest("xyzzy", names), None);
    }
}
