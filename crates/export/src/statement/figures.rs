//! The statement's figures: SVG for the web, and PNG for LaTeX, which cannot include SVG.

use std::fmt::Write;

use blizzard_picture::Figure;

pub(crate) const FIGURES: [Illustration; 2] = [
    Illustration {
        name: "spiral",
        figure: Figure::Spiral,
        png: include_bytes!("../../assets/statement/spiral.png"),
        text_width_share: 0.25,
    },
    Illustration {
        name: "spell",
        figure: Figure::Spell,
        png: include_bytes!("../../assets/statement/spell.png"),
        text_width_share: 0.85,
    },
];

pub(crate) struct Illustration {
    name: &'static str,
    figure: Figure,
    /// Rendered ahead of time, since the digits need a font and an export must not depend on the
    /// machine's. `cargo xtask testdata` keeps it in step with the SVG.
    pub(crate) png: &'static [u8],
    /// How wide it is on paper.
    pub(super) text_width_share: f32,
}

impl Illustration {
    pub(crate) fn svg_name(&self) -> String {
        format!("{}.svg", self.name)
    }

    pub(crate) fn png_name(&self) -> String {
        format!("{}.png", self.name)
    }

    pub(crate) fn svg(&self) -> String {
        self.figure.svg()
    }

    /// The SVG as an address, for HTML that must stand alone.
    pub(super) fn data_url(&self) -> String {
        self.svg().bytes().fold("data:image/svg+xml,".to_owned(), |mut url, byte| {
            if byte.is_ascii_alphanumeric() || b"-./:=".contains(&byte) {
                url.push(byte.into());
            } else {
                _ = write!(url, "%{byte:02X}");
            }
            url
        })
    }
}
