//! The shapes and colours of what a cell can hold.

use crate::snapshot::Look;

/// Yellow, blue and vermilion after Okabe and Ito, which differ in lightness as well as in hue,
/// each with the ink that reads best on it.
const COLOURS: [(&str, &str); 3] =
    [("#f5c84c", "#2b2100"), ("#0d6fb8", "#fff"), ("#cc4b10", "#fff")];

const DISC: &str = "m-14 0a14 14 0 1 0 28 0a14 14 0 1 0-28 0";
const TILE: &str = "m-20-20h40v40h-40z";
const OUTLINE: &str = "m-17-17h34v34h-34z";
const STAR: &str = "m0 -19 5 7 8.5 -1.5 -1.5 8.5 7 5 -7 5 1.5 8.5 -8.5 -1.5 -5 7 \
                    -5 -7 -8.5 1.5 1.5 -8.5 -7 -5 7 -5 -1.5 -8.5 8.5 1.5z";

/// A shape, perhaps with a digit on it, that is stamped on the centres of cells.
#[derive(Clone, Copy)]
pub(crate) enum Stamp {
    Ice,
    Blast,
    /// Around a cell in which a wrong board differs from the right one.
    Differs,
    Marble(u8),
    Struck(u8),
    Exploded(u8),
}

impl Stamp {
    /// The attributes of the digits, and how far below a cell's centre their baseline lies.
    pub(crate) const LETTERING: &str =
        r#"font-size="17" font-weight="700" text-anchor="middle" transform="translate(0 6)""#;

    /// The stamps that make up `look`, bottom first.
    pub(super) fn of(look: Look) -> Vec<Self> {
        match look {
            Look::Empty => vec![],
            Look::Marble(colour) => vec![Self::Marble(colour)],
            Look::Struck(0) => vec![Self::Ice],
            Look::Struck(colour) => vec![Self::Ice, Self::Struck(colour)],
            Look::Exploded(colour) => vec![Self::Blast, Self::Exploded(colour)],
        }
    }

    /// One impression.
    pub(crate) fn at(self, [x, y]: [usize; 2]) -> String {
        let mut svg = format!(r#"<path d="M{x} {y}{}" {}/>"#, self.shape(), self.paint());
        if let Some((digit, ink)) = self.digit() {
            let lettering = Self::LETTERING;
            svg += &format!(r#"<text x="{x}" y="{y}" fill="{ink}" {lettering}>{digit}</text>"#);
        }
        svg + "\n"
    }

    /// Path data, relative to the centre of a cell.
    pub(crate) fn shape(self) -> &'static str {
        match self {
            Self::Ice | Self::Blast => TILE,
            Self::Differs => OUTLINE,
            Self::Marble(_) | Self::Struck(_) => DISC,
            Self::Exploded(_) => STAR,
        }
    }

    /// The attributes of the shape.
    pub(crate) fn paint(self) -> String {
        match self {
            Self::Ice => r##"fill="#a8e4fa""##.into(),
            Self::Blast => r##"fill="#ffe3d1""##.into(),
            Self::Differs => {
                r##"fill="none" stroke="#b5179e" stroke-width="3" stroke-linejoin="round""##.into()
            }
            Self::Marble(colour) | Self::Exploded(colour) => {
                format!(r##"fill="{}" stroke="#000" stroke-opacity=".2""##, fill_and_ink(colour).0)
            }
            Self::Struck(_) => {
                r##"fill="#e9f9ff" stroke="#14628a" stroke-width="1.5" stroke-dasharray="4 3.33""##
                    .into()
            }
        }
    }

    /// The digit on the shape, and its ink.
    pub(crate) fn digit(self) -> Option<(u8, &'static str)> {
        match self {
            Self::Ice | Self::Blast | Self::Differs => None,
            Self::Marble(colour) | Self::Exploded(colour) => Some((colour, fill_and_ink(colour).1)),
            Self::Struck(colour) => Some((colour, "#14628a")),
        }
    }
}

fn fill_and_ink(colour: u8) -> (&'static str, &'static str) {
    match colour {
        1..=3 => COLOURS[usize::from(colour) - 1],
        _ => ("#5c6470", "#fff"),
    }
}
