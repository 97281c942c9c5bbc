//! Boards and first spells in which rare things happen together.
//!
//! Touching groups, long groups and an emptied board can hardly come from a regrouped line, so they
//! must be in the input, and no shape gives them often. A search finds them by changing the openings
//! that it already has, for as long as that brings [combinations](crate::Combinations) that are wanted.

use std::sync::LazyLock;

use blizzard_core::Case;
use rayon::prelude::*;

use crate::Shape::{self, *};
use crate::Subtask;
use crate::draft::{CaseDraft, with_victims};
use crate::rng::SeededRng;
use crate::situation::{Exposure, Position, Trace, Wants};
use crate::suite::{PUBLIC_SEED, Test};

/// How many are stored: enough for each generated case of a `grade` that starts from one.
const STORED: usize = 600;

/// So many searches run side by side, whatever the number of threads.
pub(crate) const AT_ONCE: usize = 4;

/// How many openings a search draws, and how often it then changes the best.
const DRAWS: usize = 300;
const CHANGES: usize = 1_500;

/// A longer line keeps growing, and its end is pushed off the board before it can explode.
const STEERABLE: usize = 32;

/// Most situations need a chain, and after a regrouping few chains can form.
const SHAPES: &[Shape] = &[
    Converging,
    Converging,
    MeetingChains,
    MeetingChains,
    BothEnds,
    BothEnds,
    DeepChain,
    LongestReach,
    Triples,
    TwoColours,
    Shrinking,
    ExactlyFull,
    Singles,
    NearlyEmpty,
    LateChains,
];

/// Openings with N ≤ 13 that have what the public suite lacks, the most valuable first.
pub(crate) fn stored() -> &'static [CaseDraft] {
    static ALL: LazyLock<Vec<CaseDraft>> = LazyLock::new(|| {
        let openings = include_str!("../data/openings.txt").lines().map(CaseDraft::parse);
        openings.collect::<Option<_>>().expect("`cargo xtask testdata` wrote the openings")
    });
    &ALL
}

/// Searches again for the openings that [`Mix::Steered`](crate::Mix::Steered) starts from, given the
/// public `suite`, and returns them in their stored form.
pub fn search_openings(suite: &[Test]) -> String {
    let mut wants = Wants::default();
    suite.iter().for_each(|test| wants.meet_all(&Exposure::of(test.case())));
    let mut known = of_tests(suite);
    let first = known.len();
    for batch in (0..STORED).step_by(AT_ONCE) {
        let search = |index: usize| {
            let rng = &mut SeededRng::new(PUBLIC_SEED, index as u64);
            let (size, within) = ground(index, rng);
            most_wanted(size, within, &known, &wants, rng)
        };
        let found: Vec<_> = (batch..batch + AT_ONCE).into_par_iter().map(search).collect();
        found.iter().for_each(|opening| wants.meet(&first_spell(opening)));
        known.extend(found);
    }
    known[first..].iter().map(|opening| format!("{opening}\n")).collect()
}

/// The board and the subtask for search number `index`. One in six is kept for the narrow subtasks,
/// whose guarantees a rare opening seldom keeps by chance.
fn ground(index: usize, rng: &mut SeededRng) -> (usize, Subtask) {
    match index % 6 {
        0 => (9, Subtask::ALL[index / 6 % (Subtask::ALL.len() - 1)]),
        _ => (rng.pick(&[5, 5, 5, 7, 7, 7, 9, 9, 11, 13]), Subtask::WHOLE),
    }
}

/// The openings of `tests`.
pub(crate) fn of_tests(tests: &[Test]) -> Vec<CaseDraft> {
    let mut openings: Vec<_> = tests.iter().map(|test| CaseDraft::of(test.case())).collect();
    openings.iter_mut().for_each(|opening| opening.spells.truncate(1));
    openings
}

/// The best opening found for a board of this `size`, from the shapes and from the `known` ones.
pub(crate) fn most_wanted(
    size: usize,
    within: Subtask,
    known: &[CaseDraft],
    wants: &Wants,
    rng: &mut SeededRng,
) -> CaseDraft {
    let rated = |opening: CaseDraft| {
        let spell = first_spell(&opening);
        let discount = if spell.game.line.len() <= STEERABLE { 1 } else { 4 };
        let first = Subtask::ALL.into_iter().find(|subtask| subtask.allows(&spell));
        let is_within = within == Subtask::WHOLE || first == Some(within);
        ((is_within, wants.value_of(&spell) / discount), opening)
    };
    let draw = |rng: &mut SeededRng| {
        if rng.one_in(3) {
            return drawn(size, rng);
        }
        let mut opening = known[rng.within(0..=known.len() - 1)].clone();
        opening.size = size;
        opening.line.truncate(size * size - 1);
        opening.spells[0].distance = opening.spells[0].distance.min(size / 2);
        recoloured(opening, rng)
    };
    let drawn = (0..DRAWS).map(|_| rated(draw(rng))).max_by_key(|&(value, _)| value);
    let (mut value, mut best) = drawn.expect("some are drawn");
    for _ in 0..CHANGES {
        let mut changed = best.clone();
        (0..rng.within(1..=3)).for_each(|_| change(&mut changed, rng));
        if changed.has_official_line()
            && let (new_value, changed) = rated(changed)
            && new_value >= value
        {
            (value, best) = (new_value, changed);
        }
    }
    best
}

/// An opening of one of the [`SHAPES`].
pub(crate) fn drawn(size: usize, rng: &mut SeededRng) -> CaseDraft {
    CaseDraft::of(&unguided(size, 1, rng))
}

/// A whole case of one of the [`SHAPES`], with random spells after its first.
pub(crate) fn unguided(size: usize, spells: usize, rng: &mut SeededRng) -> Case {
    rng.pick(SHAPES).draw(size, spells, rng).expect("an official size")
}

/// The same opening in any of the six colourings. Its first ice and waves are the same, but
/// regrouping turns sizes into colours, so the games then part.
pub(crate) fn recoloured(mut opening: CaseDraft, rng: &mut SeededRng) -> CaseDraft {
    let (turn, step) = (rng.pick(&[0, 1, 2]), rng.pick(&[1, 2]));
    opening.line.iter_mut().for_each(|marble| *marble = (*marble * step + turn) % 3 + 1);
    opening
}

/// An edit, or a change that leaves the chains in their places.
fn change(opening: &mut CaseDraft, rng: &mut SeededRng) {
    let (length, capacity) = (opening.line.len(), opening.size * opening.size - 1);
    match rng.within(1..=12) {
        1 => opening.line.truncate(length.saturating_sub(rng.within(1..=1 + length / 3))),
        2 => {
            let longer = length + rng.within(1..=4);
            let wanted = rng.pick(&[longer, longer, capacity - 1, capacity]);
            let more = Triples.draw(opening.size, 1, rng).expect("an official size");
            opening.line.extend(more.board().marbles().iter().take(wanted.saturating_sub(length)));
        }
        // The same marbles survive the ice, but it cuts them elsewhere.
        3 => {
            let struck: Vec<_> = opening.spells[0].cells().collect();
            let cells = (1..).zip(&opening.line).filter(|(cell, _)| !struck.contains(cell));
            let survivors: Vec<_> = cells.map(|(_, &marble)| marble).collect();
            let spell = rng.spell(opening.size / 2);
            let shift = rng.within(0..=survivors.len().min(3));
            (opening.line, opening.spells[0]) = (with_victims(&survivors[shift..], spell), spell);
        }
        4 => *opening = recoloured(opening.clone(), rng),
        _ => opening.edit(rng),
    }
}

fn first_spell(opening: &CaseDraft) -> Trace {
    let mut trace = Trace::new(opening.size);
    trace.cast(&Position::opening(opening.line.clone()), opening.spells[0]);
    trace
}
