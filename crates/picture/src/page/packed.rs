//! Frames in the compact form that the page plays.
//!
//! A chain of 600 waves has 1,200 lines of up to 2,400 marbles, each much like the one before. So
//! a line is sent as pieces, most of them copied from the line before. Where a piece is copied
//! from is also where its marbles set out from when they travel.

use blizzard_messages::Lang;
use serde::Serialize;
use serde_json::json;

use super::caption::caption;
use crate::frame::Frame;
use crate::maze::Maze;
use crate::snapshot::{Look, Snapshot, Step, symbol};
use crate::story::{MAX_MEGABYTES, Story, TooLarge};
use crate::svg;

/// `Recording` in recording.js, as JSON that is safe inside a script element.
pub(super) fn recording(story: &Story, maze: &Maze) -> Result<String, TooLarge> {
    // Frames are packed as they are played, so that a refusal comes before memory runs out.
    let (mut frames, mut longest) = (String::new(), maze.last_cell());
    for frame in story.frames() {
        let is_first = frames.is_empty();
        let packed = PackedFrame::new(&frame, maze.last_cell(), is_first, story.lang);
        frames += if is_first { "" } else { ",\n" };
        frames += &serde_json::to_string(&packed).expect("a frame is plain data");
        longest = longest.max(frame.wrong_board().map_or(0, |wrong| wrong.line.len()));
        if frames.len() > MAX_MEGABYTES * 1_000_000 {
            return Err(TooLarge::Page(frame.spell));
        }
    }
    let spells = story.first_spell..=story.case.spells().len().max(1);
    let headings = json!(spells.map(|number| story.heading(number)).collect::<Vec<_>>());
    let centres = json!(svg::centres(maze)[1..]);
    let json = format!(
        r#"{{"headings":{headings},"centres":{centres},"longest":{longest},"frames":[{frames}]}}"#
    );
    Ok(json.replace('<', r"\u003c"))
}

/// `Frame` in recording.js.
#[derive(Serialize)]
struct PackedFrame {
    spell: usize,
    #[serde(skip_serializing_if = "is_default")]
    parted: bool,
    #[serde(skip_serializing_if = "is_default")]
    comparison: Option<String>,
    snapshots: Vec<PackedSnapshot>,
}

/// `Snapshot` in recording.js. Its cells are indices into the line, from 0.
#[derive(Serialize)]
struct PackedSnapshot {
    title: String,
    caption: String,
    score: Option<u64>,
    #[serde(skip_serializing_if = "is_default")]
    gained: u64,
    pieces: Vec<Piece>,
    /// After a regrouping, where each marble sets out from, less the same of the marble before.
    #[serde(skip_serializing_if = "is_default")]
    strides: Vec<isize>,
    #[serde(skip_serializing_if = "is_default")]
    struck: Vec<usize>,
    #[serde(skip_serializing_if = "is_default")]
    exploded: Vec<usize>,
    #[serde(skip_serializing_if = "is_default")]
    blank: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Piece {
    /// A start and a length in the line before.
    Copied(usize, usize),
    Digits(String),
}

impl PackedFrame {
    fn new(frame: &Frame, capacity: usize, is_first: bool, lang: Lang) -> Self {
        let snapshots = [Some(&frame.right), frame.wrong.as_ref()].into_iter().flatten();
        let is_compared = frame.wrong_board().is_some() || frame.has_crashed();
        Self {
            spell: frame.spell,
            parted: frame.has_parted(),
            comparison: is_compared.then(|| frame.comparison(capacity, lang)),
            snapshots: snapshots
                .map(|it| PackedSnapshot::new(it, capacity, is_first, lang))
                .collect(),
        }
    }
}

impl PackedSnapshot {
    fn new(snapshot: &Snapshot, capacity: usize, is_first: bool, lang: Lang) -> Self {
        let indices = |is_marked: fn(Look) -> bool| {
            snapshot
                .looks()
                .filter(|&(_, look)| is_marked(look))
                .map(|(cell, _)| cell - 1)
                .collect()
        };
        let is_new = is_first || matches!(snapshot.step, Step::Regroup | Step::Seen(_));
        Self {
            title: snapshot.step.title(lang),
            caption: caption(snapshot, capacity, lang),
            score: snapshot.known_score(),
            gained: snapshot.gained,
            pieces: if is_new {
                vec![Piece::Digits(snapshot.line.iter().copied().map(symbol).collect())]
            } else {
                pieces(snapshot)
            },
            strides: if snapshot.step == Step::Regroup { strides(snapshot) } else { Vec::new() },
            struck: indices(|look| matches!(look, Look::Struck(_))),
            exploded: indices(|look| matches!(look, Look::Exploded(_))),
            blank: !snapshot.step.has_board(),
        }
    }
}

fn pieces(snapshot: &Snapshot) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for (colour, origin) in snapshot.line.iter().zip(snapshot.origins()) {
        let from = origin - 1;
        match (snapshot.before.get(from) == Some(colour), pieces.last_mut()) {
            (true, Some(Piece::Copied(start, length))) if *start + *length == from => *length += 1,
            (true, _) => pieces.push(Piece::Copied(from, 1)),
            (false, Some(Piece::Digits(digits))) => digits.push(symbol(*colour)),
            (false, _) => pieces.push(Piece::Digits(symbol(*colour).into())),
        }
    }
    pieces
}

fn strides(snapshot: &Snapshot) -> Vec<isize> {
    let mut last = 1;
    let stride =
        |origin: usize| origin.cast_signed() - std::mem::replace(&mut last, origin).cast_signed();
    snapshot.origins().into_iter().map(stride).collect()
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
