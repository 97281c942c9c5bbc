//! The path that computes only what it expects to need, against the record of the full one.
//!
//! A wrong marble seldom changes the score, so the answer is not all that is compared: whatever part
//! of the line this path holds must be the start of the true line.

use blizzard_core::Case;
use blizzard_core::inspect::{Plan, Snapshot};

use super::full_path::{Position, Record, name};
use super::{Counts, Solver, Totals};

/// The usual plan, and then the *tight* ones, the most telling first. The usual one almost never fails
/// after the first batch, and the others fail all the time.
///
/// A spell needs one to four marbles past its ice, so the small margins just fail or just hold.
const PLANS: [Plan; 9] = [
    Plan::USUAL,
    Plan { batch: 5, margin: 6, sixteenths: 12 },
    Plan { margin: 2, sixteenths: 8, ..Plan::USUAL },
    Plan { margin: 4, ..Plan::USUAL },
    Plan { batch: 1, margin: 0, sixteenths: 0 },
    Plan { batch: 13, margin: 3, sixteenths: 8 },
    Plan { margin: 0, sixteenths: 10, ..Plan::USUAL },
    Plan { batch: 2, margin: 1, sixteenths: 16 },
    Plan { batch: 31, margin: 9, sixteenths: 14 },
];

/// How many of those any case gets.
const FEWEST_PLANS: usize = 3;

/// Marbles that one solver may pass over under all its plans, at about a nanosecond each.
const ALLOWANCE: usize = 20_000_000;

/// What a spell costs by itself, in marbles.
const OVERHEAD: usize = 100;

/// Where the counts start under a tight plan. No quick game explodes 2³² marbles, but a slow one can.
const HEAD_START: u64 = u32::MAX as u64;

/// Solves `case` under every plan, and gives the answer. An error says how a solver goes wrong.
pub(super) fn check(
    solvers: &[impl Solver],
    case: &Case,
    record: &Record,
    totals: &mut Totals,
) -> Result<u64, String> {
    let exploded = record[&case.spells().len()].exploded;
    let cost = (case.spells().len() + 1) * (case.board().capacity() + OVERHEAD);
    for (index, solver) in solvers.iter().enumerate() {
        let name = name(solver);
        expect_answer(solver.answer(case), exploded)
            .map_err(|difference| format!("for the answer alone, {name} {difference}"))?;
        for plan in PLANS.into_iter().take((ALLOWANCE / cost).max(FEWEST_PLANS)) {
            let fault = |difference| {
                let Plan { batch, margin, sixteenths } = plan;
                format!(
                    "for the answer alone with batches of {batch}, a margin of {margin} and \
                     {sixteenths}/16 kept, {name} {difference}"
                )
            };
            let head_start = if plan == Plan::USUAL { 0 } else { HEAD_START };
            let mut difference = None;
            let solved = solver.inspect(case, plan, head_start, &mut |snapshot| {
                difference = difference.take().or_else(|| differs(snapshot, head_start, record));
            });
            difference.map_or(Ok(()), Err).map_err(fault)?;
            let got = (solved.tally.exploded(), solved.tally.score());
            expect_answer(got, exploded.map(|count| count + head_start)).map_err(fault)?;
            // The totals must not depend on the CPU, and every CPU has the last back end.
            if index + 1 == solvers.len() {
                totals.add_plans(plan, &solved);
            }
        }
    }
    totals.largest.answer = score(exploded);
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

fn differs(snapshot: Snapshot<'_>, head_start: u64, record: &Record) -> Option<String> {
    let truth = record.get(&snapshot.spells)?;
    let got = Position { marbles: (snapshot.marbles)(), exploded: snapshot.tally.exploded() };
    let known = if snapshot.whole { usize::MAX } else { got.marbles.len() };
    let expected = Position {
        marbles: truth.marbles[..known.min(truth.marbles.len())].to_vec(),
        exploded: truth.exploded.map(|count| count + head_start),
    };
    let difference = got.difference("the full path", &expected)?;
    Some(format!("after spell {} {difference}", snapshot.spells))
}
