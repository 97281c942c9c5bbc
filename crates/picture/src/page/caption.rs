//! What a phase did, in a sentence.

use blizzard_messages::{Lang, say};

use crate::snapshot::{Look, Snapshot, Step};

/// Describes `snapshot`, on a board that holds `capacity` marbles.
pub(super) fn caption(snapshot: &Snapshot, capacity: usize, lang: Lang) -> String {
    let looks = || snapshot.looks().map(|(_, look)| look);
    let points = || say!(lang, "caption-points", count = snapshot.gained);
    match snapshot.step {
        Step::Start | Step::Seen(_) => say!(lang, "caption-board", count = snapshot.marble_count()),
        Step::Ice(_) => {
            let struck = looks().filter(|look| matches!(look, Look::Struck(1..))).count();
            say!(lang, "caption-ice", count = struck, points = points())
        }
        Step::Slide => {
            let moved = (1..).zip(snapshot.origins()).filter(|(cell, origin)| cell != origin);
            say!(lang, "caption-slide", count = moved.count())
        }
        Step::Wave(_) => {
            let count = |colour| looks().filter(|&look| look == Look::Exploded(colour)).count();
            let counts = [1, 2, 3].map(count);
            let total: usize = counts.iter().sum();
            let share = |(colour, count): (u8, usize)| match count {
                0 => None,
                _ if count == total => Some(say!(lang, "caption-all-of-colour", colour = colour)),
                _ => Some(say!(lang, "caption-some-of-colour", count = count, colour = colour)),
            };
            let shares: Vec<_> = (1..).zip(counts).filter_map(share).collect();
            say!(lang, "caption-wave", count = total, points = points(), shares = shares.join(", "))
        }
        Step::Regroup => regroup(snapshot, capacity, lang),
        Step::Wait => say!(lang, "caption-waiting"),
        Step::Crash => say!(lang, "caption-crashed"),
        Step::Unseen => say!(lang, "caption-unseen"),
    }
}

fn regroup(snapshot: &Snapshot, capacity: usize, lang: Lang) -> String {
    let groups = snapshot.before.chunk_by(|a, b| a == b).count();
    let (made, kept) = (2 * groups, snapshot.marble_count());
    if groups + kept == 0 {
        say!(lang, "caption-regroup-nothing")
    } else if kept > capacity {
        say!(lang, "caption-regroup-overfills", groups = groups, count = kept)
    } else if kept == capacity && made > kept {
        let lost = made - kept;
        say!(
            lang,
            "caption-regroup-loses",
            groups = groups,
            count = made,
            capacity = kept,
            lost = lost
        )
    } else {
        say!(lang, "caption-regroup", groups = groups, count = kept)
    }
}
