//! A comparison is worth only what it catches, so these plant faults in a back end.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use blizzard_check::{Progress, Unattended};
use blizzard_core::inspect::{self, Plan, Snapshot, Solved, read_quickly};
use blizzard_core::limits::{MAX_SIZE, MAX_SPELLS};
use blizzard_core::{Backend, Board, Game};
use blizzard_gen::{Mistake, Outcome, Profile};

use super::*;

#[derive(PartialEq)]
enum Planted {
    /// Cell 30 is lost from the line that is shown, which never changes a score.
    Line,
    /// The line is right, and the board that is shown is mirrored.
    Board,
    /// The counts that are shown have two colours swapped.
    Counts,
    /// Only the answer-only path is wrong, and only when chains meet.
    Answer,
    /// The last marble of a part is wrong.
    Part,
    /// The reader takes any character for a space.
    Reader,
    /// The answer is wrong from N = 257 on.
    Wide,
    Panic,
}

impl Solver for Planted {
    fn backend(&self) -> Backend {
        Backend::portable()
    }

    fn answer(&self, case: &Case) -> (Counts, u64) {
        let (counts, score) = self.backend().answer(case);
        match self {
            Self::Answer => match Mistake::named("eager-collapse").unwrap().run(case) {
                Outcome::Score(wrong) => (counts, wrong),
                _ => (counts, score),
            },
            Self::Wide if case.board().size() >= 257 => (counts, score + 1),
            Self::Panic if score > 0 => panic!("planted panic"),
            _ => (counts, score),
        }
    }

    fn inspect(
        &self,
        case: &Case,
        plan: Plan,
        head_start: u64,
        watch: &mut dyn FnMut(Snapshot<'_>),
    ) -> Solved {
        inspect::solve(self.backend(), case, plan, head_start, &mut |snapshot| {
            let mut marbles = (snapshot.marbles)();
            if let (Self::Part, false, Some(last)) = (self, snapshot.whole, marbles.last_mut()) {
                *last = *last % 3 + 1;
            }
            watch(Snapshot { marbles: &|| marbles.clone(), ..snapshot });
        })
    }

    fn counts(&self, game: &Game<'_>) -> Counts {
        let [ones, twos, threes] = game.tally().exploded();
        if *self == Self::Counts { [ones, threes, twos] } else { [ones, twos, threes] }
    }

    fn marbles(&self, game: &Game<'_>) -> Vec<u8> {
        let mut marbles = game.marbles();
        if let (Self::Line, Some(cell)) = (self, marbles.get_mut(29)) {
            *cell = 0;
        }
        marbles
    }

    fn board(&self, game: &Game<'_>) -> Board {
        let board = game.board();
        let mirrored = board.rows().flat_map(|row| row.iter().rev().copied()).collect();
        if *self == Self::Board { Board::from_rows(board.size(), mirrored).unwrap() } else { board }
    }

    fn read_quickly(&self, text: &str) -> Option<Case> {
        read_quickly(&if *self == Self::Reader { text.replace('!', " ") } else { text.into() })
    }
}

/// The cause, and the shrunk case.
fn compare(fault: Planted, jobs: usize) -> (String, Case) {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs).build().unwrap();
    let run = || generated(&[fault], &Settings::new(1), &Unattended);
    let (_, _, Mismatch { case, cause, .. }) = pool.install(run).1.unwrap();
    (cause, case)
}

/// N, the marbles and M.
fn extent(case: &Case) -> (usize, usize, usize) {
    (case.board().size(), case.board().marbles().len(), case.spells().len())
}

#[test]
fn the_default_run_reaches_every_size_and_every_fallback() {
    let backends: Vec<_> = Backend::available().collect();
    let (totals, found) = generated(&backends, &Settings::new(1), &Unattended);
    assert_eq!(found, None);
    assert_eq!((totals.aims.len(), totals.shapes.len()), (Aim::all().len(), Shape::all().len()));

    let Largest { size, spells, distance, group, answer } = totals.largest;
    assert_eq!([size, spells, distance], [MAX_SIZE, MAX_SPELLS, MAX_SIZE / 2].map(|n| n as u64));
    for count in [group, answer, totals.profile.deepest_chain] {
        assert!(count > 1 << 19, "{totals:#?}");
    }
    let Witnesses { reference, list, ourselves } = totals.checked_against;
    assert_eq!(reference + list + ourselves, totals.profile.spells);
    assert!(reference > 150_000 && list > 100_000, "{totals:#?}");

    let fewest = |Plans { held, outrun_first, outrun_later, not_regrown }| {
        held.min(outrun_first).min(outrun_later).min(not_regrown)
    };
    let Profile { boards_emptied, overflows, .. } = totals.profile;
    let Texts { read_quickly, handed_on } = totals.texts;
    let common = [fewest(totals.tight_plans), overflows, read_quickly, handed_on];
    assert!(common.iter().all(|&count| count > 10_000), "{totals:#?}");
    assert!(totals.unofficial_boards > 1_000 && boards_emptied > 100, "{totals:#?}");
    assert!(totals.usual_plans.outrun_first > 100, "{totals:#?}");
}

#[test]
fn the_default_run_has_every_cut_by_a_wall() {
    let aimed = (0..10_000).filter(|&index| Aim::of_case(index).name() == "cuts-by-walls");
    let sides = aimed.map(|index| {
        let (_, case) = Aim::of_case(index).draw(1, index);
        assert_eq!(case.check_official(), Ok(()));
        let (line, cut) = (case.board().marbles(), case.spells()[0].cells().last().unwrap() - 1);
        (line[cut.saturating_sub(3)..cut].to_vec(), line[cut + 1..].to_vec())
    });
    // Of the 37 × 40 pairs of sides, 27 × 27 are by no wall.
    assert_eq!(sides.collect::<HashSet<_>>().len(), 37 * 40 - 27 * 27);
}

#[test]
fn the_reference_follows_an_official_case_to_its_end() {
    let case = Shape::DeepChain.generate(49, 100, 1).unwrap();
    let (totals, answer) = check(&[Backend::portable()], &case, Effort::Quick).unwrap();
    assert_eq!(totals.checked_against.reference, 100);
    assert_eq!((totals.profile, answer), (Profile::of(&case), blizzard_reference::answer(&case)));
}

#[test]
fn a_wrong_line_is_caught_though_no_score_changes() {
    let (report, case) = compare(Planted::Line, 2);
    assert!(report.contains("after spell 1, portable has 0 in cell 30"), "{report}");
    // Fifteen groups and the ice's victim are the fewest that fill cell 30.
    assert!(matches!(extent(&case), (7, 15..=20, 1)), "{case}");
}

#[test]
fn faults_that_no_line_or_count_shows_are_caught() {
    for (fault, cause) in [
        (Planted::Board, "the board of portable is not its line"),
        (Planted::Part, "for the answer alone with batches of"),
        (Planted::Reader, r#"the quick reader misreads it with "!" for"#),
    ] {
        let (report, case) = compare(fault, 2);
        assert!(report.contains(cause) && case.board().size() <= 7, "{report}\n{case}");
    }
}

#[test]
fn a_large_case_shrinks_for_as_long_as_it_may() {
    /// A second passes whenever it is looked at.
    struct Ticking(AtomicU64);
    impl Host for Ticking {
        fn now(&self) -> Duration {
            Duration::from_secs(self.0.fetch_add(1, Relaxed))
        }
        fn report(&self, _: Progress) {}
    }

    let case = Shape::NearlyEmpty.generate(301, 8, 1).unwrap();
    let shrunk = |seconds| {
        let (time, host) = (Duration::from_secs(seconds), Ticking(0.into()));
        let found = one(&[Planted::Wide], &case, time, &host).unwrap_err();
        (found.case.board().size(), found.case.spells().len(), found.out_of_time)
    };
    assert_eq!(shrunk(2), (301, 4, true));
    assert_eq!(shrunk(1_000), (257, 0, false));
}

#[test]
fn wrong_counts_are_caught() {
    let (report, case) = compare(Planted::Counts, 2);
    assert!(report.contains("portable has exploded [0, 0, 4]"), "{report}");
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
