//! The palette, and how each ink looks in each of the five colour schemes.

/// The standard 16-colour palette of the VGA, as `0xRRGGBB`.
pub const PALETTE: [u32; 16] = [
    0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA, 0xAA5500, 0xAAAAAA, //
    0x555555, 0x5555FF, 0x55FF55, 0x55FFFF, 0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF,
];

/// Which dots of each 8x8 tile get ink. The rest keep what was there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pattern([u8; 8]);

impl Pattern {
    pub(crate) const SOLID: Self = Self([0xFF; 8]);
    pub(crate) const HALF: Self = Self([0x55, 0xAA, 0x55, 0xAA, 0x55, 0xAA, 0x55, 0xAA]);
    pub(crate) const QUARTER: Self = Self([0x11, 0x44, 0x11, 0x44, 0x11, 0x44, 0x11, 0x44]);
    pub(crate) const EIGHTH: Self = Self([0x11, 0, 0x44, 0, 0x11, 0, 0x44, 0]);
    pub(crate) const SPECKS: Self = Self([0x01, 0, 0, 0, 0x10, 0, 0, 0]);
    pub(crate) const HATCH: Self = Self([0x80, 0, 0x20, 0, 0x08, 0, 0x02, 0]);
}

/// What an ink becomes in the two-colour schemes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mono {
    Off,
    Half,
    On,
}

/// A colour in all five schemes. Do not use a `Mono::Half` ink for text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ink {
    full: u8,
    grey: u8,
    four: u8,
    mono: Mono,
    pattern: Pattern,
    is_tint: bool,
}

/// Takes palette entries for COLOUR 0, 1 and 3, then what COLOUR 2 and 4 do.
const fn ink(full: u8, grey: u8, four: u8, mono: Mono) -> Ink {
    Ink {
        full,
        grey,
        four,
        mono,
        pattern: Pattern::SOLID,
        is_tint: false,
    }
}

impl Ink {
    pub(crate) const BLACK: Self = ink(0, 0, 0, Mono::Off);
    pub(crate) const WHITE: Self = ink(15, 15, 3, Mono::On);
    pub(crate) const SILVER: Self = ink(7, 7, 2, Mono::On);
    pub(crate) const SKY: Self = ink(9, 9, 2, Mono::On);
    pub(crate) const TEAL: Self = ink(3, 3, 2, Mono::On);
    pub(crate) const CYAN: Self = ink(11, 11, 3, Mono::On);
    pub(crate) const GREEN: Self = ink(10, 10, 2, Mono::On);
    pub(crate) const YELLOW: Self = ink(14, 14, 3, Mono::On);
    pub(crate) const RED: Self = ink(12, 12, 3, Mono::On);
    pub(crate) const PINK: Self = ink(13, 13, 3, Mono::On);
    pub(crate) const GRASS: Self = ink(2, 2, 2, Mono::On);

    pub(crate) const SLATE: Self = ink(8, 8, 1, Mono::Half);
    pub(crate) const ASH: Self = ink(7, 7, 2, Mono::Half);
    pub(crate) const NAVY: Self = ink(1, 8, 1, Mono::Half);
    pub(crate) const COBALT: Self = ink(9, 9, 1, Mono::Half);
    pub(crate) const FOREST: Self = ink(2, 2, 1, Mono::Half);
    pub(crate) const BROWN: Self = ink(6, 6, 2, Mono::Half);
    pub(crate) const CRIMSON: Self = ink(4, 4, 2, Mono::Half);
    pub(crate) const PURPLE: Self = ink(5, 5, 1, Mono::Half);

    /// The console's casing.
    pub(crate) const METAL: Self = ink(8, 8, 1, Mono::Off);
    /// A background for white text.
    pub(crate) const BLUE_GROUND: Self = ink(1, 1, 1, Mono::Off);
    /// The most striking background that a scheme has.
    pub(crate) const ALARM: Self = ink(4, 4, 3, Mono::On);
    /// Text on [`Self::ALARM`].
    pub(crate) const ON_ALARM: Self = ink(15, 15, 0, Mono::Off);
    /// A background for bad news in white text.
    pub(crate) const RED_GROUND: Self = ink(4, 4, 1, Mono::Off);
    /// Faint marks that are too thin to survive being half-toned.
    pub(crate) const DUST: Self = ink(8, 8, 1, Mono::On);

    /// The same colour, on only some dots.
    pub(crate) const fn through(self, pattern: Pattern) -> Self {
        Self { pattern, ..self }
    }

    /// The same colour, but black in the two-colour schemes, where a glow would blur a shape.
    pub(crate) const fn glow(self) -> Self {
        Self {
            mono: Mono::Off,
            ..self
        }
    }

    /// The same colour, but a grey of like brightness in COLOUR 1, where ships are grey.
    pub(crate) const fn on_ship(self) -> Self {
        let grey = match self.full {
            0 => 0,
            1 | 5 | 8 | 9 => 8,
            2..=4 | 6 | 7 => 7,
            _ => 15,
        };
        Self { grey, ..self }
    }

    /// An entry of the palette for a portrait. With fewer colours it is black, half-toned or bright, as `tone` is 0, 1 or 2.
    pub(crate) const fn of_portrait(entry: u8, tone: u8) -> Self {
        let (four, mono) = match tone {
            0 => (0, Mono::Off),
            1 => (1, Mono::Half),
            _ => (3, Mono::On),
        };
        ink(entry, entry, four, mono)
    }

    /// The same colour, but nothing at all with fewer than sixteen, for dithering over another.
    pub(crate) const fn tint(self) -> Self {
        Self {
            is_tint: true,
            ..self
        }
    }

    pub(super) fn brush(self, scheme: u8) -> Brush {
        let lit = if scheme == 2 { 1 } else { 15 };
        let entry = match (scheme, self.mono) {
            (1, _) => self.grey,
            (3, _) => self.four,
            (2 | 4, Mono::Off) => 0,
            (2 | 4, _) => lit,
            _ => self.full,
        };
        let half_toned = matches!(
            (scheme, self.mono, self.pattern),
            (2 | 4, Mono::Half, Pattern::SOLID)
        );
        Brush {
            entry,
            dots: if self.is_tint && scheme > 1 {
                [0; 8]
            } else if half_toned {
                Pattern::HALF.0
            } else {
                self.pattern.0
            },
            opaque: half_toned,
        }
    }
}

/// An ink in one scheme.
pub(super) struct Brush {
    pub entry: u8,
    pub dots: [u8; 8],
    /// Whether the dots that get no colour go black.
    pub opaque: bool,
}
