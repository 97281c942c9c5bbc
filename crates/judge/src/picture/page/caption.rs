//! What a phase did, in a sentence.

use crate::picture::shot::{Look, Shot, Step};
use crate::terminal::counted;

/// Describes `shot`, on a board that holds `capacity` marbles.
pub(super) fn caption(shot: &Shot, capacity: usize) -> String {
    let marbles = |count: usize| counted(count, "marble");
    match shot.step {
        Step::Start => format!("The board holds {}.", marbles(shot.marble_count())),
        Step::Ice(_) => {
            let struck = shot.looks().filter(|(_, look)| matches!(look, Look::Struck(1..))).count();
            match (struck, shot.gained) {
                (0, _) => "The ice finds no marble.".into(),
                (_, 0) => format!("The ice destroys {}, for no points.", marbles(struck)),
                (_, gained) => format!(
                    "The ice destroys {}, for {}.",
                    marbles(struck),
                    counted(gained, "point")
                ),
            }
        }
        Step::Slide => {
            match (1..).zip(shot.origins()).filter(|(cell, from)| cell != from).count() {
                0 => "No marble has a gap before it, so none moves.".into(),
                1 => "1 marble slides towards the shark.".into(),
                moved => format!("{} slide towards the shark.", marbles(moved)),
            }
        }
        Step::Wave(_) => {
            let exploded = |colour| {
                let count =
                    shot.looks().filter(|&(_, look)| look == Look::Exploded(colour)).count();
                (count > 0).then(|| format!("{count} of colour {colour}"))
            };
            let colours: Vec<_> = (1..=3).filter_map(exploded).collect();
            format!(
                "Marbles explode, {}, for {}.",
                colours.join(" and "),
                counted(shot.gained, "point")
            )
        }
        Step::Regroup => {
            let groups = counted(shot.before.chunk_by(|a, b| a == b).count(), "group");
            let result = format!("From {groups}, {}", marbles(shot.marble_count()));
            match shot.line.len() {
                0 if shot.before.is_empty() => "There is nothing to regroup.".into(),
                length if length > capacity => format!("{result}: more than the board holds."),
                length if length == capacity => {
                    format!("{result} fill the board. Any more are lost.")
                }
                _ => format!("{result}."),
            }
        }
        Step::Wait => "This board is done exploding, and waits to regroup.".into(),
        Step::Crash => "The program has stopped, and prints no answer.".into(),
    }
}
