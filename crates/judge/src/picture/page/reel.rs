//! Frames in the compact form that the page plays.
//!
//! A chain of 600 waves has 1,200 lines of up to 2,400 marbles, each much like the one before. So
//! a line is sent as pieces, most of them copied from the line before. Where a piece is copied
//! from is also where its marbles set out from when they travel.

use serde::Serialize;

use super::caption::caption;
use crate::picture::frame::Frame;
use crate::picture::shot::{Look, Shot, Step};

/// `Frame` in reel.js.
#[derive(Serialize)]
pub(super) struct Packed {
    spell: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    comparison: Option<String>,
    shots: Vec<PackedShot>,
}

/// `Shot` in reel.js. Its cells are indices into the line, from 0.
#[derive(Serialize)]
struct PackedShot {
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

impl Packed {
    pub(super) fn new(frame: &Frame, capacity: usize, is_first: bool) -> Self {
        let shots = [Some(&frame.right), frame.wrong.as_ref()].into_iter().flatten();
        Self {
            spell: frame.spell,
            comparison: frame.has_parted().then(|| frame.comparison()),
            shots: shots.map(|shot| PackedShot::new(shot, capacity, is_first)).collect(),
        }
    }
}

impl PackedShot {
    fn new(shot: &Shot, capacity: usize, is_first: bool) -> Self {
        let indices = |is_marked: fn(Look) -> bool| {
            shot.looks().filter(|&(_, look)| is_marked(look)).map(|(cell, _)| cell - 1).collect()
        };
        let is_new = is_first || shot.step == Step::Regroup;
        Self {
            title: shot.step.to_string(),
            caption: caption(shot, capacity),
            score: shot.score,
            gained: shot.gained,
            pieces: if is_new {
                vec![Piece::Digits(shot.line.iter().map(digit).collect())]
            } else {
                pieces(shot)
            },
            strides: if shot.step == Step::Regroup { strides(shot) } else { Vec::new() },
            struck: indices(|look| matches!(look, Look::Struck(_))),
            exploded: indices(|look| matches!(look, Look::Exploded(_))),
            crashed: shot.step == Step::Crash,
        }
    }
}

fn pieces(shot: &Shot) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for (colour, origin) in shot.line.iter().zip(shot.origins()) {
        let from = origin - 1;
        match (shot.before.get(from) == Some(colour), pieces.last_mut()) {
            (true, Some(Piece::Copied(start, length))) if *start + *length == from => *length += 1,
            (true, _) => pieces.push(Piece::Copied(from, 1)),
            (false, Some(Piece::Digits(digits))) => digits.push(digit(colour)),
            (false, _) => pieces.push(Piece::Digits(digit(colour).into())),
        }
    }
    pieces
}

fn strides(shot: &Shot) -> Vec<isize> {
    let mut last = 1;
    let stride =
        |origin: usize| origin.cast_signed() - std::mem::replace(&mut last, origin).cast_signed();
    shot.origins().into_iter().map(stride).collect()
}

fn digit(colour: &u8) -> char {
    char::from(b'0' + colour)
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
