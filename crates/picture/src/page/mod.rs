//! A story as one HTML file that needs nothing else.

mod caption;
mod packed;

use askama::Template;
use serde_json::json;

use super::maze::Maze;
use super::story::{Story, TooLarge};
use super::svg::{self, Stamp};
use packed::PackedFrame;

/// Several times what any official case needs, beside a mistake too.
pub(crate) const MAX_MEGABYTES: usize = 20;

const STYLE: &str = include_str!("../../templates/page.css");
const SCRIPT: &str = concat!(
    include_str!("../../templates/reel.js"),
    include_str!("../../templates/canvas.js"),
    include_str!("../../templates/panel.js"),
    include_str!("../../templates/player.js"),
);

#[derive(Template)]
#[template(path = "page.html")]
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
    pub fn page(&self) -> Result<String, TooLarge> {
        let maze = Maze::new(self.case.board().size());
        let names = [Some("Right"), self.mistake.map(|mistake| mistake.name())];
        let reel = self.packed(&maze)?;
        Ok(Page { story: self, names: names.into_iter().flatten().collect(), maze, reel }
            .to_string())
    }

    fn packed(&self, maze: &Maze) -> Result<String, TooLarge> {
        // Frames are packed as they are played, so that a refusal comes before memory runs out.
        let mut frames = String::new();
        for frame in self.frames() {
            let is_first = frames.is_empty();
            frames += if is_first { "" } else { ",\n" };
            frames += &serde_json::to_string(&PackedFrame::new(&frame, maze.last_cell(), is_first))
                .expect("a frame is plain data");
            if frames.len() > MAX_MEGABYTES * 1_000_000 {
                return Err(TooLarge::Page(frame.spell));
            }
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
