//! What a phase did, in a sentence.

use crate::picture::shot::{Look, Shot, Step};
use crate::terminal::counted;

/// Describes `shot`, on a board that holds `capacity` marbles.
pub(super) fn caption(shot: &Shot, capacity: usize) -> String {
    match shot.step {
        Step::Start => format!("The board holds {}.", counted(shot.marble_count(), "marble")),
        Step::Ice(_) => ice(shot),
        Step::Slide => slide(shot),
        Step::Wave(_) => wave(shot),
        Step::Regroup => regroup(shot, capacity),
        Step::Wait => "This board is done exploding, and waits to regroup.".into(),
        Step::Crash => "The program has stopped, and prints no answer.".into(),
    }
}

fn ice(shot: &Shot) -> String {
    match shot.looks().filter(|(_, look)| matches!(look, Look::Struck(1..))).count() {
        0 => "The ice finds no marble.".into(),
        struck => format!("The ice destroys {} for {}.", counted(struck, "marble"), points(shot)),
    }
}

fn slide(shot: &Shot) -> String {
    match (1..).zip(shot.origins()).filter(|(cell, origin)| cell != origin).count() {
        0 => "There is no gap to close.".into(),
        moved => format!("{} towards the shark.", clause(moved, "marble", "slide")),
    }
}

fn wave(shot: &Shot) -> String {
    let count = |colour| shot.looks().filter(|&(_, look)| look == Look::Exploded(colour)).count();
    let counts = [1, 2, 3].map(count);
    let total = counts.iter().sum();
    let share = |(colour, count)| match count {
        0 => None,
        _ if count == total => Some(format!("all of colour {colour}")),
        _ => Some(format!("{count} of colour {colour}")),
    };
    let shares: Vec<_> = (1..).zip(counts).filter_map(share).collect();
    format!("{} for {}: {}.", clause(total, "marble", "explode"), points(shot), shares.join(", "))
}

fn regroup(shot: &Shot, capacity: usize) -> String {
    let groups = clause(shot.before.chunk_by(|a, b| a == b).count(), "group", "become");
    let result = format!("{groups} {}", counted(shot.marble_count(), "marble"));
    match shot.line.len() {
        0 if shot.before.is_empty() => "There is nothing to regroup.".into(),
        length if length > capacity => format!("{result}, more than the board holds."),
        length if length == capacity => format!("{result}, a full board. Any more are lost."),
        _ => format!("{result}."),
    }
}

fn points(shot: &Shot) -> String {
    if shot.gained == 0 { "no points".into() } else { counted(shot.gained, "point") }
}

/// "1 marble slides", "2 marbles slide".
fn clause(count: usize, noun: &str, verb: &str) -> String {
    format!("{} {verb}{}", counted(count, noun), if count == 1 { "s" } else { "" })
}
