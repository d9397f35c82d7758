//! Holds back the rest of a message that is taller than the screen.

/// What the input row shows meanwhile.
pub(super) const MORE: &str = "-- Space for more --";

#[derive(Default)]
pub(super) struct Pager {
    rest: Vec<String>,
    /// Whether the officer has asked for the next page.
    is_turned: bool,
    /// Whether a command has been entered behind the pause. Nothing pauses until its turn comes.
    pub is_hurried: bool,
}

impl Pager {
    pub(super) fn is_paused(&self) -> bool {
        !self.rest.is_empty() && !self.has_page_due()
    }

    pub(super) fn has_page_due(&self) -> bool {
        !self.rest.is_empty() && (self.is_turned || self.is_hurried)
    }

    /// The rows to print now, on a screen of `height` rows. The others are kept.
    pub(super) fn first_page(
        &mut self,
        mut rows: Vec<String>,
        height: Option<usize>,
    ) -> Vec<String> {
        if let Some(height) = height
            .filter(|&height| rows.len() >= height && !self.is_hurried && self.rest.is_empty())
        {
            (self.rest, self.is_turned) = (rows.split_off(height - 1), false);
        }
        rows
    }

    pub(super) fn turn(&mut self) {
        self.is_turned = true;
    }

    /// All that was held back.
    pub(super) fn take_rest(&mut self) -> Vec<String> {
        std::mem::take(&mut self.rest)
    }
}
