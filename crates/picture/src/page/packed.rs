//! Frames in the compact form that the page plays.
//!
//! A chain of 600 waves has 1,200 lines of up to 2,400 marbles, each much like the one before. So
//! a line is sent as pieces, most of them copied from the line before. Where a piece is copied
//! from is also where its marbles set out from when they travel.

use serde::Serialize;

use super::caption::caption;
use crate::frame::Frame;
use crate::snapshot::{Look, Snapshot, Step};

/// `Frame` in reel.js.
#[derive(Serialize)]
pub(super) struct PackedFrame {
    spell: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    comparison: Option<String>,
    shots: Vec<PackedSnapshot>,
}

/// `Snapshot` in reel.js. Its cells are indices into the line, from 0.
#[derive(Serialize)]
struct PackedSnapshot {
    title: String,
    caption: String,
    score: u64,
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
    crashed: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Piece {
    /// A start and a length in the line before.
    Copied(usize, usize),
    Digits(String),
}

impl PackedFrame {
    pub(super) fn new(frame: &Frame, capacity: usize, is_first: bool) -> Self {
        let shots = [Some(&frame.right), frame.wrong.as_ref()].into_iter().flatten();
        Self {
            spell: frame.spell,
            comparison: frame.has_parted().then(|| frame.comparison()),
            shots: shots
                .map(|snapshot| PackedSnapshot::new(snapshot, capacity, is_first))
                .collect(),
        }
    }
}

impl PackedSnapshot {
    fn new(snapshot: &Snapshot, capacity: usize, is_first: bool) -> Self {
        let indices = |is_marked: fn(Look) -> bool| {
            snapshot
                .looks()
                .filter(|&(_, look)| is_marked(look))
                .map(|(cell, _)| cell - 1)
                .collect()
        };
        let is_new = is_first || snapshot.step == Step::Regroup;
        Self {
            title: snapshot.step.to_string(),
            caption: caption(snapshot, capacity),
            score: snapshot.score,
            gained: snapshot.gained,
            pieces: if is_new {
                vec![Piece::Digits(snapshot.line.iter().map(digit).collect())]
            } else {
                pieces(snapshot)
            },
            strides: if snapshot.step == Step::Regroup { strides(snapshot) } else { Vec::new() },
            struck: indices(|look| matches!(look, Look::Struck(_))),
            exploded: indices(|look| matches!(look, Look::Exploded(_))),
            crashed: snapshot.step == Step::Crash,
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
            (false, Some(Piece::Digits(digits))) => digits.push(digit(colour)),
            (false, _) => pieces.push(Piece::Digits(digit(colour).into())),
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

fn digit(colour: &u8) -> char {
    char::from(b'0' + colour)
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
