//! A story as one HTML file that needs nothing else.

mod caption;
mod reel;

use anyhow::ensure;
use askama::Template;
use serde_json::json;

use super::maze::Maze;
use super::story::Story;
use super::svg::{self, Stamp};
use reel::Packed;

/// Several times what any official case needs, beside a mistake too.
const MAX_MEGABYTES: usize = 20;

const STYLE: &str = include_str!("../../../templates/explain/page.css");
const SCRIPT: &str = concat!(
    include_str!("../../../templates/explain/reel.js"),
    include_str!("../../../templates/explain/canvas.js"),
    include_str!("../../../templates/explain/panel.js"),
    include_str!("../../../templates/explain/player.js"),
);

#[derive(Template)]
#[template(path = "explain/page.html")]
struct Page<'a> {
    story: &'a Story,
    /// What each board is called.
    names: Vec<&'static str>,
    maze: Maze,
    /// `Reel` in reel.js.
    reel: String,
}

impl Story {
    /// The page that plays this story, unless it is too long for one.
    pub(crate) fn page(&self) -> anyhow::Result<String> {
        let maze = Maze::new(self.case.board().size());
        let names = [Some("Right"), self.mistake.map(|mistake| mistake.name())];
        let reel = self.reel(&maze)?;
        Ok(Page { story: self, names: names.into_iter().flatten().collect(), maze, reel }
            .render()?)
    }

    fn reel(&self, maze: &Maze) -> anyhow::Result<String> {
        // Frames are packed as they are played, so that a refusal comes before memory runs out.
        let mut frames = String::new();
        for frame in self.frames() {
            let is_first = frames.is_empty();
            frames += if is_first { "" } else { ",\n" };
            frames += &serde_json::to_string(&Packed::new(&frame, maze.last_cell(), is_first))?;
            ensure!(
                frames.len() <= MAX_MEGABYTES * 1_000_000,
                "the case is too large to draw: its page passes {MAX_MEGABYTES} MB in spell {}; \
                 pick fewer spells with --spell",
                frame.spell
            );
        }
        let spells = self.first_spell..=self.case.spells().len().max(1);
        let headings = json!(spells.map(|number| self.heading(number)).collect::<Vec<_>>());
        let centres = json!(svg::centres(maze)[1..]);
        let reel = format!(r#"{{"headings":{headings},"centres":{centres},"frames":[{frames}]}}"#);
        // Nothing in a script element may look like its end.
        Ok(reel.replace('<', r"\u003c"))
    }
}

impl Page<'_> {
    fn side(&self) -> usize {
        self.maze.size() * svg::CELL
    }

    /// The stamps that the script draws with, from the bottom up, each with the name it goes by.
    fn stamps() -> Vec<(String, Stamp)> {
        let coloured = |name: &'static str, stamp: fn(u8) -> Stamp| {
            (1..=3).map(move |colour| (format!("{name} {colour}"), stamp(colour)))
        };
        [("ice".into(), Stamp::Ice), ("blast".into(), Stamp::Blast)]
            .into_iter()
            .chain(coloured("struck", Stamp::Struck))
            .chain(coloured("exploded", Stamp::Exploded))
            .chain(coloured("leaving", Stamp::Marble))
            .chain(coloured("marble", Stamp::Marble))
            .chain([("differs".into(), Stamp::Differs)])
            .collect()
    }
}
