//! A comparison is worth only what it catches, so these plant faults in a back end.

use blizzard_core::{Backend, Board};
use blizzard_gen::{Mistake, Outcome};

use super::*;
use crate::Unattended;

enum Planted {
    /// Cell 30 is lost from the board that is shown, which never changes a score.
    Board,
    /// The counts that are shown have two colours swapped.
    Counts,
    /// Only the answer-only path is wrong, and only when chains meet.
    Answer,
    Panic,
}

impl Solver for Planted {
    fn name(&self) -> &'static str {
        "planted"
    }

    fn solve(&self, case: &Case) -> (Counts, u64) {
        let (counts, score) = Solver::solve(&Backend::portable(), case);
        match (self, Mistake::named("eager-collapse").unwrap().run(case)) {
            (Self::Answer, Outcome::Score(wrong)) => (counts, wrong),
            (Self::Panic, _) if score > 0 => panic!("planted panic"),
            _ => (counts, score),
        }
    }

    fn play(&self, case: &Case) -> impl Iterator<Item = (Board, Counts)> {
        let states: Vec<_> = Solver::play(&Backend::portable(), case).collect();
        states.into_iter().map(move |(board, [ones, twos, threes])| {
            let mut line = board.line();
            match self {
                Self::Board if line.len() >= 30 => line[29] = 0,
                Self::Counts => return (board, [ones, threes, twos]),
                _ => {}
            }
            (Board::from_line(board.size(), &line).unwrap(), [ones, twos, threes])
        })
    }
}

/// The cause, and the shrunk case.
fn compare(fault: Planted, jobs: usize) -> (String, Case) {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs).build().unwrap();
    let run = || generated(&[fault], 1, Shard::WHOLE, Budget::Cases(2_000), &Unattended);
    let (_, _, Mismatch { case, cause }) = pool.install(run).1.unwrap();
    (cause, case)
}

/// N, the marbles and M.
fn extent(case: &Case) -> (usize, usize, usize) {
    (case.board().size(), case.board().marbles().len(), case.spells().len())
}

#[test]
fn a_wrong_board_is_caught_though_no_score_changes() {
    let (report, case) = compare(Planted::Board, 2);
    assert!(report.contains("after spell 1, planted has 0 in cell 30"), "{report}");
    // Fifteen groups and the ice's victim are the fewest that fill cell 30.
    assert!(matches!(extent(&case), (7, 16..=20, 1)), "{case}");
}

#[test]
fn wrong_counts_are_caught() {
    let (report, case) = compare(Planted::Counts, 2);
    assert!(report.contains("planted has exploded [0, 0, 4]"), "{report}");
    assert!(matches!(extent(&case), (3, ..=5, 1)), "{case}");
}

#[test]
fn a_wrong_answer_is_caught_the_same_with_any_number_of_jobs() {
    let (report, case) = compare(Planted::Answer, 1);
    assert!(report.contains("for the answer alone"), "{report}");
    assert!(case.board().size() <= 7, "{case}");
    assert_eq!(compare(Planted::Answer, 3), (report, case));
}

#[test]
fn a_panic_is_caught_and_shrunk() {
    let (report, case) = compare(Planted::Panic, 2);
    assert!(report.contains("planted panic"), "{report}");
    assert!(matches!(extent(&case), (3, ..=5, 1)), "{case}");
}
