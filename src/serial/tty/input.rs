//! Standard input, as the bytes that a dumb terminal would send.

use std::io::{self, Read};
use std::iter;

use crate::serial::link::DAMAGED;

/// Gives what is typed or piped, a piece at a time, until the input ends. No piece is empty.
///
/// Ctrl-Z is dropped: its byte would be taken as a damaged character, which standard input never has.
pub(crate) fn input() -> impl Iterator<Item = Vec<u8>> {
    iter::from_fn(next_piece).filter_map(|mut piece| {
        piece.retain(|&byte| byte != DAMAGED);
        (!piece.is_empty()).then_some(piece)
    })
}

fn next_piece() -> Option<Vec<u8>> {
    // Read as a file, a Windows console gives no arrow keys and ends at Ctrl-Z, so read key events.
    #[cfg(windows)]
    if crossterm::tty::IsTty::is_tty(&io::stdin()) {
        let key = crossterm::event::read().ok()?.as_key_press_event();
        return Some(key.map(super::key_codes::bytes_of).unwrap_or_default());
    }
    let mut buffer = [0; 1024];
    let count = io::stdin().read(&mut buffer).ok()?;
    (count > 0).then(|| buffer[..count].to_vec())
}
