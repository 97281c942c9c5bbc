//! The cases of [`Mix::Steered`](crate::Mix::Steered): a suite's search, cut down to a millisecond.

use blizzard_core::Case;

use super::{Goals, Guide};
use crate::Shape::{self, *};
use crate::draft::CaseDraft;
use crate::rng::SeededRng;
use crate::situation::{Position, Situation, Trace};

/// So many cases come first that a person can follow. A slow program may get no further.
const BY_HAND: u64 = 24;

/// How many situations a case is after, in its opening and in its later spells.
const AIMS: usize = 32;

/// How many openings are drawn, and how often the best is then edited.
const DRAWS: usize = 24;
const EDITS: usize = 100;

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
    Empty,
];

/// Case number `index` of a run, and the shape that its opening started from.
pub(crate) fn sample(index: u64, rng: &mut SeededRng) -> (Shape, Case) {
    let (size, spells) = match rng.within(1..=20) {
        _ if index < BY_HAND => (5, 12),
        20 => {
            let (shape, size) = (rng.pick(SHAPES), 2 * rng.within(5..=24) + 1);
            return (shape, shape.draw(size, rng.within(1..=20), rng).expect("an official size"));
        }
        19 => (3, rng.within(1..=4)),
        18 => (5, 100),
        _ => (rng.pick(&[5, 5, 5, 7, 7, 9]), rng.within(12..=24)),
    };
    let all = Situation::all();
    let situations = (0..AIMS).map(|_| &all[rng.within(0..=all.len() - 1)]).collect();
    let goals = Goals { situations, bugs: Vec::new() };
    let shape = rng.pick(SHAPES);
    let guide =
        Guide { goals: &goals, within: crate::Subtask::WHOLE, spells, length: 0..=24, width: 2 };
    let draft = guide.play(opening(shape, size, &goals, rng), rng);
    (shape, draft.case().expect("edits keep a line official"))
}

/// A board and a first spell in which many of the goals come up.
fn opening(shape: Shape, size: usize, goals: &Goals, rng: &mut SeededRng) -> CaseDraft {
    let mut trace = Trace::new(size);
    let mut rated = |draft: CaseDraft| {
        trace.cast(&Position::opening(draft.line.clone()), draft.spells[0]);
        let arising = goals.situations.iter().filter(|situation| situation.holds(&trace)).count();
        // Later spells reach the rest more easily than they reach an explosion's.
        (arising * (1 + trace.game.blasts.len().min(3)), draft)
    };
    let drawn = (0..DRAWS).filter_map(|_| shape.draw(size, 1, rng).ok());
    let best = drawn.map(|case| rated(CaseDraft::of(&case))).max_by_key(|&(merit, _)| merit);
    let (mut merit, mut best) = best.expect("an official size");
    for _ in 0..rng.pick(&[0, EDITS]) {
        let mut edited = best.clone();
        edited.edit(rng);
        if edited.has_official_line()
            && let (new_merit, edited) = rated(edited)
            && new_merit >= merit
        {
            (merit, best) = (new_merit, edited);
        }
    }
    best
}
