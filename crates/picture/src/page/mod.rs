//! Notes and a story as one HTML file that needs nothing else.

mod caption;
mod packed;

use askama::Template;
use blizzard_messages::text::harmless_lines;
use blizzard_messages::{Lang, Note, Part, Tone, say};

use crate::maze::Maze;
use crate::story::{Story, TooLarge};
use crate::svg::{self, Stamp};

const THEME: &str = include_str!("../../templates/theme.css");
const STYLE: &str = include_str!("../../templates/player.css");
const COPYING: &str = include_str!("../../templates/copy.js");
const SCRIPT: &str = concat!(
    include_str!("../../templates/recording.js"),
    include_str!("../../templates/canvas.js"),
    include_str!("../../templates/panel.js"),
    include_str!("../../templates/player.js"),
    include_str!("../../templates/controls.js"),
);

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    lang: Lang,
    preface: &'a [Note],
    player: Option<Player<'a>>,
}

#[derive(Template)]
#[template(path = "notes.html")]
struct Notes<'a> {
    lang: Lang,
    notes: &'a [Note],
}

#[derive(Template)]
#[template(path = "player.html")]
struct Player<'a> {
    story: &'a Story,
    /// What each board is called.
    names: Vec<String>,
    maze: Maze,
    /// `Recording` in recording.js.
    recording: String,
}

/// A page that holds only `notes`.
pub fn notes_page(notes: &[Note], lang: Lang) -> String {
    Page { lang, preface: notes, player: None }.to_string()
}

/// `notes` as HTML for a page that has theme.css and copy.js. Whatever they hold stays text.
pub fn notes_html(notes: &[Note], lang: Lang) -> String {
    Notes { lang, notes }.to_string()
}

impl Story {
    /// The page that opens with `preface` and plays this story, unless it is too long for one.
    pub fn page(&self, preface: &[Note]) -> Result<String, TooLarge> {
        let maze = Maze::new(self.case.board().size());
        let names = [Some(say!(self.lang, "picture-side-right")), self.wrong_label()];
        let names = names.into_iter().flatten().collect();
        let player =
            Player { story: self, names, recording: packed::recording(self, &maze)?, maze };
        Ok(Page { lang: self.lang, preface, player: Some(player) }.to_string())
    }
}

impl Page<'_> {
    fn title(&self) -> String {
        match (&self.player, self.preface) {
            (_, [first, ..]) => harmless_lines(&first.headline),
            (Some(player), []) => player.story.title(),
            (None, []) => say!(self.lang, "player-problem"),
        }
    }
}

impl Notes<'_> {
    fn say(&self, id: &'static str) -> String {
        say!(self.lang, id)
    }

    fn class(tone: &Tone) -> String {
        format!("{tone:?}").to_lowercase()
    }

    /// What stands before the words that take the colour, those words, and the rest.
    fn headline(note: &Note) -> (String, String, String) {
        let words = note.emphasis.as_deref().filter(|&words| note.headline.contains(words));
        let words = words.unwrap_or(&note.headline);
        let (before, after) = note.headline.split_once(words).unwrap_or_default();
        [before, words, after].map(harmless_lines).into()
    }
}

impl Player<'_> {
    fn say(&self, id: &'static str) -> String {
        say!(self.story.lang, id)
    }

    fn side(&self) -> usize {
        self.maze.size() * svg::CELL
    }

    /// The stamps that the script draws with, from the bottom up, each with the name it goes by.
    fn stamps() -> Vec<(String, Stamp)> {
        // Colour 0 stands for whatever else a wrong program puts in a cell.
        let coloured = |name: &'static str, stamp: fn(u8) -> Stamp| {
            (0..=3).map(move |colour| (format!("{name} {colour}"), stamp(colour)))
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

    /// Each entry's pictures, as SVG around the origin, and its words.
    fn legend(&self) -> Vec<(Vec<String>, String)> {
        let drawn = |stamps: &[Stamp]| stamps.iter().map(|stamp| stamp.at([0, 0])).collect();
        let marbles = [1, 2, 3].map(|colour| drawn(&[Stamp::Marble(colour)]));
        let mut legend = vec![
            (vec![svg::SHARK.into()], "player-legend-shark"),
            (marbles.into(), "player-legend-marbles"),
            (vec![drawn(&[Stamp::Ice, Stamp::Struck(2)])], "picture-legend-struck"),
            (vec![drawn(&[Stamp::Blast, Stamp::Exploded(2)])], "picture-legend-exploded"),
        ];
        if self.names.len() > 1 {
            legend.push((vec![drawn(&[Stamp::Differs])], "picture-legend-differs"));
        }
        legend.into_iter().map(|(pictures, id)| (pictures, self.say(id))).collect()
    }
}
