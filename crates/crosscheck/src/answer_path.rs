//! The path that computes only what it expects to need, against the record of the full one.
//!
//! A wrong marble seldom changes the score, so the answer is not all that is compared: whatever part
//! of the line this path holds must be the start of the true line.

use blizzard_core::Case;
use blizzard_core::rehearsal::{Glimpse, Rehearsal};

use super::full_path::{Position, Record, name};
use super::{Counts, Coverage, Solver};

/// Marbles that one solver's rehearsals may pass over, at about a nanosecond each.
const ALLOWANCE: usize = 20_000_000;

/// What a spell costs by itself, in marbles.
const OVERHEAD: usize = 100;

/// The usual rehearsal and two tight ones are run on any case.
const FEWEST_REHEARSALS: usize = 3;

/// Solves `case` in every way, and gives the answer. An error says how a way goes wrong.
pub(super) fn check(
    solvers: &[impl Solver],
    case: &Case,
    record: &Record,
    coverage: &mut Coverage,
) -> Result<u64, String> {
    let exploded = record[&case.spells().len()].exploded;
    let cost = (case.spells().len() + 1) * (case.board().capacity() + OVERHEAD);
    let ways = Rehearsal::ALL.into_iter().take((ALLOWANCE / cost).max(FEWEST_REHEARSALS));
    for (index, solver) in solvers.iter().enumerate() {
        let name = name(solver);
        expect_answer(solver.answer(case), exploded)
            .map_err(|difference| format!("for the answer alone, {name} {difference}"))?;
        for way in ways.clone() {
            let fault =
                |difference| format!("for the answer alone with {way}, {name} {difference}");
            let mut difference = None;
            let review = solver.rehearse(case, way, &mut |glimpse| {
                difference = difference.take().or_else(|| differs(&glimpse, way, record));
            });
            difference.map_or(Ok(()), Err).map_err(fault)?;
            let got = (review.tally.exploded(), review.tally.score());
            expect_answer(got, exploded.map(|count| count + way.head_start())).map_err(fault)?;
            // The back ends guess alike, and the counts must not depend on how many there are.
            if index == 0 {
                coverage.add_plans(way, &review);
            }
        }
    }
    coverage.largest.answer = score(exploded);
    Ok(score(exploded))
}

fn score([ones, twos, threes]: Counts) -> u64 {
    ones + 2 * twos + 3 * threes
}

fn expect_answer((counts, answer): (Counts, u64), expected: Counts) -> Result<(), String> {
    let right = score(expected);
    if (counts, answer) == (expected, right) {
        return Ok(());
    }
    Err(format!("gives {answer} from {counts:?} and the full path {right} from {expected:?}"))
}

fn differs(glimpse: &Glimpse<'_>, way: Rehearsal, record: &Record) -> Option<String> {
    let truth = record.get(&glimpse.spells)?;
    let got = Position { marbles: (glimpse.marbles)(), exploded: glimpse.exploded };
    let known = if glimpse.whole { usize::MAX } else { got.marbles.len() };
    let expected = Position {
        marbles: truth.marbles[..known.min(truth.marbles.len())].to_vec(),
        exploded: truth.exploded.map(|count| count + way.head_start()),
    };
    let difference = got.difference("the full path", &expected)?;
    Some(format!("after spell {} {difference}", glimpse.spells))
}
