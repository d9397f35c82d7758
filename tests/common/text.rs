//! Assertions on text.

/// A text with single spaces between its words.
pub fn words(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Asserts that a text holds another, whatever the spacing and line breaks.
#[track_caller]
pub fn has(text: &str, wanted: &str) {
    assert!(
        words(text).contains(&words(wanted)),
        "no `{wanted}` in:\n{text}"
    );
}

/// Asserts that a text does not hold another.
#[track_caller]
pub fn lacks(text: &str, unwanted: &str) {
    assert!(!words(text).contains(unwanted), "`{unwanted}` in:\n{text}");
}
