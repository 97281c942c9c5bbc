//! The statement's figures: SVG for the web, and PNG for LaTeX, which cannot include SVG.

use std::fmt::Write;

use crate::picture::Figure;

pub(crate) const FIGURES: [Illustration; 2] = [
    Illustration {
        name: "spiral",
        figure: Figure::Spiral,
        png: include_bytes!("../../../../assets/statement/spiral.png"),
        text_width_share: 0.25,
    },
    Illustration {
        name: "spell",
        figure: Figure::Spell,
        png: include_bytes!("../../../../assets/statement/spell.png"),
        text_width_share: 0.85,
    },
];

pub(crate) struct Illustration {
    name: &'static str,
    figure: Figure,
    /// Rendered ahead of time, since the digits need a font and an export must not depend on the
    /// machine's. A test keeps it in step with the SVG.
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

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::path::Path;
    use std::process::{Command, Stdio};
    use std::{env, fs};

    use super::*;
    use crate::commands::export::files::fingerprint;

    #[test]
    fn the_figures_in_the_statement_are_fresh() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/statement");
        let record = folder.join("rendered-from.txt");
        let line = |it: &Illustration| format!("{} {}\n", fingerprint(it.svg()), it.svg_name());
        let drawn: String = FIGURES.iter().map(line).collect();
        if env::var_os("UPDATE_FIGURES").is_some() {
            FIGURES.iter().for_each(|it| render(&it.svg(), &folder.join(it.png_name())));
            fs::write(&record, &drawn).unwrap();
        }
        assert!(
            fs::read_to_string(record).unwrap() == drawn,
            "the statement's PNG figures are stale; run this test with UPDATE_FIGURES=1 (it needs \
             rsvg-convert), and check that the statements still describe them"
        );
    }

    fn render(svg: &str, png: &Path) {
        let mut converter = Command::new("rsvg-convert");
        converter.args(["--zoom", "2", "--output"]).arg(png).stdin(Stdio::piped());
        let mut converter = converter.spawn().unwrap();
        converter.stdin.take().unwrap().write_all(svg.as_bytes()).unwrap();
        assert!(converter.wait().unwrap().success());
    }
}
