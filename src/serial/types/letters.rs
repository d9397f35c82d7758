//! How a terminal codes the alphabet.

use serde::Deserialize;

/// A character set, as far as letters go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub enum Letters {
    /// Both cases, in ASCII.
    Ascii,
    /// Capitals only, and none of the signs that follow the lower case in ASCII.
    Capitals,
    /// Commodore's: lower case where ASCII has capitals, and capitals 128 higher.
    Petscii,
}

impl Letters {
    /// The byte that shows a printable ASCII character.
    pub fn encode(self, ascii: u8) -> u8 {
        match (self, ascii) {
            (Self::Capitals, b'{') => b'(',
            (Self::Capitals, b'}') => b')',
            (Self::Capitals, b'|') => b'!',
            (Self::Capitals, b'~') => b'-',
            (Self::Capitals, b'`') => b'\'',
            (Self::Petscii, b'A'..=b'Z') => ascii | 0x80,
            (Self::Capitals | Self::Petscii, _) => ascii.to_ascii_uppercase(),
            (Self::Ascii, _) => ascii,
        }
    }

    /// A key's byte, with any letter turned to ASCII.
    pub fn decode(self, byte: u8) -> u8 {
        match (self, byte) {
            (Self::Petscii, b'A'..=b'Z') => byte.to_ascii_lowercase(),
            (Self::Petscii, 0xc1..=0xda | 0xa0) => byte & 0x7f,
            _ => byte,
        }
    }
}

impl TryFrom<String> for Letters {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        match name.trim().to_ascii_lowercase().as_str() {
            "ascii" => Ok(Self::Ascii),
            "capitals" => Ok(Self::Capitals),
            "petscii" => Ok(Self::Petscii),
            _ => Err("letters is one of ascii, capitals and petscii"),
        }
    }
}
