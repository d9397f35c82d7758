//! Which name a typed word means.

use crate::common::text;

/// The original manual's rule: only the first four letters count, in either letter case.
pub(crate) fn abbreviates(typed: &str, name: &str) -> bool {
    let [typed, name] = [typed, name].map(|word| &word.as_bytes()[..word.len().min(4)]);
    typed.eq_ignore_ascii_case(name)
}

/// The choice that `typed` means. If user-defined names share four letters, the later letters decide.
pub(crate) fn pick<'c, T>(typed: &str, choices: &'c [(&'c str, T)]) -> Option<&'c (&'c str, T)> {
    let alike = choices.iter().filter(|(name, _)| abbreviates(typed, name));
    let upper = typed.to_ascii_uppercase();
    let begun = alike.clone().filter(|(name, _)| name.starts_with(&upper));
    begun
        .min_by_key(|(name, _)| name.len())
        .or(alike.into_iter().next())
}

/// ` Did you mean X?`, or nothing if no candidate is close.
pub(crate) fn suggest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    let nearest = text::nearest(word, candidates);
    nearest.map_or(String::new(), |name| format!(" Did you mean {name}?"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn four_letters_decide_unless_two_names_share_them() {
        let choices = [("CRUISER2", 2), ("CRUISER", 1), ("END", 3)];
        let picked = |typed| pick(typed, &choices).map(|choice| choice.1);
        assert_eq!(
            ["crui", "cruiser2", "cruise", "end"].map(picked),
            [1, 2, 1, 3].map(Some)
        );
        assert_eq!(["cru", "ends", ""].map(picked), [None; 3]);
        assert!(abbreviates("terminal", "TERM"));
    }
}
