//! What a VT100 would send for the keys of a Windows console.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

/// A key that the line editor has no use for sends nothing.
pub(super) fn bytes_of(key: KeyEvent) -> Vec<u8> {
    // Windows reports AltGr as Ctrl and Alt together.
    let control =
        key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT);
    match key.code {
        KeyCode::Char(letter) if !control => letter.to_string().into(),
        KeyCode::Char(letter) if letter.is_ascii_alphabetic() => vec![letter as u8 & 0x1f],
        KeyCode::Enter => b"\r".into(),
        KeyCode::Backspace => b"\x08".into(),
        KeyCode::Tab => b"\t".into(),
        KeyCode::Up => b"\x1b[A".into(),
        KeyCode::Down => b"\x1b[B".into(),
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ctrl_makes_control_codes_and_alt_gr_makes_characters() {
        let press = |letter, modifiers| bytes_of(KeyEvent::new(KeyCode::Char(letter), modifiers));
        let control = KeyModifiers::CONTROL;
        assert_eq!(press('c', control), [0x03]);
        assert_eq!(press('U', control | KeyModifiers::SHIFT), [0x15]);
        assert_eq!(press('3', control), b"");
        assert_eq!(press('@', control | KeyModifiers::ALT), b"@");
        assert_eq!(press('ë', KeyModifiers::NONE), "ë".as_bytes());
    }
}
