//! What a ship's sensors show of another.

use serde::{Deserialize, Serialize};

use super::ShipId;

/// How well a sensor shows something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Picture {
    /// A blob: enough for beams and SCAN.
    Poor,
    /// A silhouette: enough for missiles and ANALYSE too.
    Clear,
}

/// Something that a ship's own sensors detect. It takes four bytes, as a crowd has a million.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Contact(u32);

#[derive(Serialize, Deserialize)]
struct Stored {
    ship: ShipId,
    picture: Picture,
}

impl Contact {
    /// An id too large for any game stays too large, so that a damaged save is still refused.
    pub fn new(ship: ShipId, picture: Picture) -> Self {
        let index = ship.0.min(u32::MAX as usize >> 1) as u32;
        Self(index << 1 | u32::from(picture == Picture::Clear))
    }

    /// What is detected.
    pub fn ship(self) -> ShipId {
        ShipId(self.0 as usize >> 1)
    }

    /// The best picture that any sensor has of it.
    pub fn picture(self) -> Picture {
        match self.0 & 1 {
            0 => Picture::Poor,
            _ => Picture::Clear,
        }
    }
}

impl From<Stored> for Contact {
    fn from(Stored { ship, picture }: Stored) -> Self {
        Self::new(ship, picture)
    }
}

impl From<Contact> for Stored {
    fn from(contact: Contact) -> Self {
        let (ship, picture) = (contact.ship(), contact.picture());
        Self { ship, picture }
    }
}
