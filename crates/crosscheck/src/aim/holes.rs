//! Cases whose holes meet: in one wave or in different ones, side by side or within one group.

use std::iter;

use blizzard_core::{Direction, Spell};
use blizzard_gen::draft::CaseDraft;
use blizzard_gen::{SeededRng, Shape};

use super::{Drawn, any_shape, apart, groups, near_an_edge, shaped, under_spells};

/// An official line of two colours, in which most cuts start a chain that runs into the next.
pub(super) fn meeting_cuts(rng: &mut SeededRng) -> Drawn {
    let radius = rng.within(2..=9);
    // With no single marbles, no chain stops before it meets another.
    let sizes = rng.pick::<&[_]>(&[&[2, 3], &[2, 2, 2, 3], &[2, 3, 3], &[1, 2, 2, 2, 3, 3]]);
    let spell = Spell::new(rng.pick(&Direction::ALL), radius);
    let (third, mut line) = (rng.within(1..=3) as u8, Vec::new());
    let other = |colour: u8| 6 - third - colour;
    let mut colour = third % 3 + 1;
    // The last of these lies past the board's end.
    for cell in Spell::new(spell.direction, radius + 1).cells() {
        while let room @ 1.. = cell - 1 - line.len() {
            let size = if room <= 3 { room } else { rng.pick(sizes).min(room - 2) };
            colour = other(colour);
            line.extend(iter::repeat_n(colour, size));
        }
        // The ice takes a marble of the third colour, most often from between two groups alike.
        line.push(third);
        if !rng.one_in(3) {
            colour = other(colour);
        }
    }
    let spells = vec![spell, rng.spell(radius)];
    (Shape::MeetingChains, CaseDraft { size: 2 * radius + 1, line, spells })
}

/// A line made by running explosions backwards: again and again, a long group is put in anywhere.
/// Each splits or lengthens an earlier one, so that chains of any depth end side by side.
pub(super) fn nested(rng: &mut SeededRng) -> Drawn {
    let length = rng.within(0..=12);
    let mut line = groups(rng, length, 3, &[1, 2, 3]);
    let odds_of_long = rng.pick(&[3, 10, 100]);
    for _ in 0..rng.within(2..=24) {
        let place = rng.within(0..=line.len());
        let colour = apart(rng, [line.get(place), None]);
        let size = if rng.one_in(odds_of_long) {
            near_an_edge(rng)
        } else {
            rng.pick(&[1, 4, 4, 4, 5, 6])
        };
        line.splice(place..place, iter::repeat_n(colour, size));
    }
    (Shape::Ragged, under_spells(rng, line))
}

/// Any shape, with gaps and long groups let into it: chains must cross them, and meet their chains.
pub(super) fn scarred(rng: &mut SeededRng) -> Drawn {
    let widest = rng.pick(&[3, 6, 12]);
    let (_, mut draft) = any_shape(rng, 2..=widest, 1..=6);
    for _ in 0..rng.within(1..=6) {
        let start = rng.within(0..=draft.line.len());
        let length = if rng.one_in(4) { near_an_edge(rng) } else { rng.within(1..=5) };
        let replaced = start..draft.line.len().min(start + rng.pick(&[0, length]));
        draft.line.splice(replaced, iter::repeat_n(rng.pick(&[0, 0, 1, 2, 3]), length));
    }
    (Shape::Ragged, draft)
}

/// As many holes at once as the queue can hold, which is a power of two, or one more or fewer.
pub(super) fn full_queue(rng: &mut SeededRng) -> Drawn {
    let holes = (1 << rng.within(1..=5)) + rng.within(0..=2) - 1;
    if rng.one_in(2) {
        return shaped(rng, Shape::LongestReach, holes..=holes, 2);
    }
    // The ice takes only the first marble, and leaves groups of four. A queue that is too short loses
    // the first of them, which shows only if others meet across it.
    let fours = groups(rng, 4 * holes, 3, &[4]);
    let around = vec![apart(rng, [fours.first(), fours.get(4)]); rng.pick(&[0, 2, 2])];
    let line = [&[1][..], &around, &fours[..4], &around, &fours[4..]].concat();
    let mut draft = under_spells(rng, line);
    draft.spells[0] = Spell::new(Direction::Left, 1);
    (Shape::Ragged, draft)
}

/// A few marbles, often with a flaw, that grow to fill a wide board: nothing may be sized by the first line.
pub(super) fn regrowth(rng: &mut SeededRng) -> Drawn {
    let (radius, length) = (rng.within(5..=16), rng.within(3..=16));
    let mut line = groups(rng, length, 3, &[1, 1, 1, 2, 3, 4]);
    line[rng.within(0..=length - 1)] *= rng.pick(&[0, 1]);
    let far = |_| Spell::new(rng.pick(&[Direction::Up, Direction::Right]), radius);
    let spells = (0..30).map(far).collect();
    (Shape::Ragged, CaseDraft { size: 2 * radius + 1, line, spells })
}
