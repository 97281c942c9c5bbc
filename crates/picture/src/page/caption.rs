//! What a phase did, in a sentence.

use blizzard_messages::text::counted;

use crate::snapshot::{Look, Snapshot, Step};

/// Describes `snapshot`, on a board that holds `capacity` marbles.
pub(super) fn caption(snapshot: &Snapshot, capacity: usize) -> String {
    match snapshot.step {
        Step::Start => format!("The board holds {}.", counted(snapshot.marble_count(), "marble")),
        Step::Ice(_) => ice(snapshot),
        Step::Slide => slide(snapshot),
        Step::Wave(_) => wave(snapshot),
        Step::Regroup => regroup(snapshot, capacity),
        Step::Wait => "This board is done exploding, and waits to regroup.".into(),
        Step::Crash => "The program has stopped, and prints no answer.".into(),
    }
}

fn ice(snapshot: &Snapshot) -> String {
    match snapshot.looks().filter(|(_, look)| matches!(look, Look::Struck(1..))).count() {
        0 => "The ice finds no marble.".into(),
        struck => {
            format!("The ice destroys {} for {}.", counted(struck, "marble"), points(snapshot))
        }
    }
}

fn slide(snapshot: &Snapshot) -> String {
    match (1..).zip(snapshot.origins()).filter(|(cell, origin)| cell != origin).count() {
        0 => "There is no gap to close.".into(),
        moved => format!("{} towards the shark.", clause(moved, "marble", "slide")),
    }
}

fn wave(snapshot: &Snapshot) -> String {
    let count =
        |colour| snapshot.looks().filter(|&(_, look)| look == Look::Exploded(colour)).count();
    let counts = [1, 2, 3].map(count);
    let total = counts.iter().sum();
    let share = |(colour, count)| match count {
        0 => None,
        _ if count == total => Some(format!("all of colour {colour}")),
        _ => Some(format!("{count} of colour {colour}")),
    };
    let shares: Vec<_> = (1..).zip(counts).filter_map(share).collect();
    format!(
        "{} for {}: {}.",
        clause(total, "marble", "explode"),
        points(snapshot),
        shares.join(", ")
    )
}

fn regroup(snapshot: &Snapshot, capacity: usize) -> String {
    let groups = clause(snapshot.before.chunk_by(|a, b| a == b).count(), "group", "become");
    let result = format!("{groups} {}", counted(snapshot.marble_count(), "marble"));
    match snapshot.line.len() {
        0 if snapshot.before.is_empty() => "There is nothing to regroup.".into(),
        length if length > capacity => format!("{result}, more than the board holds."),
        length if length == capacity => format!("{result}, a full board. Any more are lost."),
        _ => format!("{result}."),
    }
}

fn points(snapshot: &Snapshot) -> String {
    if snapshot.gained == 0 { "no points".into() } else { counted(snapshot.gained, "point") }
}

/// "1 marble slides", "2 marbles slide".
fn clause(count: usize, noun: &str, verb: &str) -> String {
    format!("{} {verb}{}", counted(count, noun), if count == 1 { "s" } else { "" })
}
