//! Marks damaged characters for a driver that says only that there was an error, and not where.
//!
//! Every byte that the driver held when it reported the error becomes [`DAMAGED`]. At typing speed that
//! is only the bad character. An Enter among them is replaced too, so no part of the line runs.

use crate::serial::link::DAMAGED;

/// How many of the next bytes may be damaged. `None` if no error is pending.
#[derive(Clone, Copy, Default)]
pub(super) struct Suspects(Option<usize>);

impl Suspects {
    /// Records the driver's status: whether there has been an error, and how many bytes are unread.
    pub(super) fn note(self, error: bool, unread: usize) -> Self {
        if error {
            Self(Some(unread))
        } else {
            // The queue may have been cleared.
            Self(self.0.map(|count| count.min(unread)))
        }
    }

    /// Marks the suspect bytes among the `count` just read, and returns the new state and length. If a
    /// character was lost and nothing was read, one mark is inserted.
    pub(super) fn mark(self, buffer: &mut [u8], count: usize) -> (Self, usize) {
        let (Some(suspects), false) = (self.0, buffer.is_empty()) else {
            return (self, count);
        };
        let marked = suspects.min(count).max(1);
        buffer[..marked].fill(DAMAGED);
        let left = suspects.saturating_sub(count);
        (Self((left > 0).then_some(left)), count.max(marked))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Reads each piece in turn, and shows what was marked as `#`.
    fn read(mut suspects: Suspects, pieces: &[&str]) -> String {
        let mut text = String::new();
        for piece in pieces {
            let (mut buffer, count) = ([0; 16], piece.len());
            buffer[..count].copy_from_slice(piece.as_bytes());
            let (rest, count) = suspects.mark(&mut buffer, count);
            text += str::from_utf8(&buffer[..count]).unwrap();
            suspects = rest;
        }
        text.replace(char::from(DAMAGED), "#")
    }

    fn error_with(unread: usize) -> Suspects {
        Suspects::default().note(true, unread)
    }

    #[test]
    fn only_what_was_unread_at_an_error_is_marked() {
        assert_eq!(read(Suspects::default().note(false, 2), &["18"]), "18");
        assert_eq!(read(error_with(1), &["8", "00\r"]), "#00\r");
        assert_eq!(read(error_with(3), &["0\r", "FIRE"]), "###IRE");
    }

    #[test]
    fn a_lost_character_is_marked_once() {
        assert_eq!(read(error_with(0), &["", "", "00"]), "#00");
    }

    #[test]
    fn an_error_outlasts_later_good_news_and_a_cleared_queue() {
        assert_eq!(read(error_with(1).note(false, 3), &["800"]), "#00");
        assert_eq!(read(error_with(9).note(false, 0), &["", "WHO"]), "#WHO");
    }
}
