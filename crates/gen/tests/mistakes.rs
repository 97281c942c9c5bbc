//! Each model against an example whose right and wrong answers are known.

use std::collections::HashSet;

use blizzard_core::{Board, Case, Direction, Spell};
use blizzard_gen::Outcome::{self, Crash, Score};
use blizzard_gen::{Boundary, Mistake};

/// The name, N, the line, the spells as `ds`, the right answer and the mistake's.
type Example = (&'static str, usize, &'static str, &'static [usize], u64, Outcome);

const EXAMPLES: &[Example] = &[
    ("stale-tail", 3, "111333", &[11, 31], 0, Score(12)),
    ("adjacent-blast", 5, "32232333222333222323", &[42], 42, Score(45)),
    ("last-cell-ignored", 3, "22211121", &[11], 4, Score(0)),
    ("tail-run-missed", 3, "33133", &[21], 12, Score(0)),
    ("tail-run-not-cleared", 5, "21211222111211122122211", &[42, 22], 15, Score(19)),
    ("eager-collapse", 5, "322323332223332223222333", &[42], 52, Score(46)),
    ("emptied-board-kept", 3, "11211", &[21, 21], 4, Score(8)),
    ("empty-phantom", 5, "", &[11, 22, 42, 12, 21, 11, 41, 11, 32], 0, Score(4)),
    ("tail-blast-postponed", 5, "32232333222333222323", &[42], 42, Score(45)),
    ("empty-crash", 3, "", &[11], 0, Crash),
    ("single-marble", 5, "1", &[21, 42, 12, 22, 42, 42, 31, 42, 32], 13, Score(0)),
    ("capacity-over", 5, "11331322323111321321112", &[11, 12], 0, Score(4)),
    ("last-group-dropped", 5, "22323212121313", &[32, 42], 5, Score(4)),
    ("exactly-four", 3, "11332333", &[41], 15, Score(0)),
    ("threshold-three", 3, "111", &[41], 0, Score(3)),
    ("single-wave", 5, "222121112", &[41], 12, Score(4)),
    ("ice-scored", 3, "3", &[31], 0, Score(3)),
    ("chain-cut-short", 5, "1121211122233311121311", &[42], 32, Score(28)),
    ("input-zeros-grouped", 5, "2221133322233313332211", &[22, 42], 0, Score(8)),
    ("zeros-grouped", 5, "31121", &[11, 11, 32], 4, Score(5)),
    ("last-side-lost", 5, "33122232223321112111212", &[42, 12], 4, Score(0)),
    ("tail-run-rescored", 5, "12221211122111222121", &[42], 24, Score(28)),
];

fn case(size: usize, line: &str, spells: &[usize]) -> Case {
    let line: Vec<u8> = line.bytes().map(|digit| digit - b'0').collect();
    let spell = |ds: &usize| Spell::new(Direction::from_code(ds / 10).unwrap(), ds % 10);
    Case::new(Board::from_line(size, &line).unwrap(), spells.iter().map(spell).collect()).unwrap()
}

#[test]
fn each_model_gives_its_known_wrong_answer() {
    for &(name, size, line, spells, right, wrong) in EXAMPLES {
        let case = case(size, line, spells);
        assert_eq!(blizzard_reference::answer(&case), right, "{name}");
        assert_eq!(Mistake::named(name).unwrap().run(&case), wrong, "{name}");
    }
}

#[test]
fn each_mistake_is_distinct_and_has_its_own_sentences() {
    for (index, mistake) in Mistake::all().iter().enumerate() {
        assert_eq!(Mistake::all().iter().position(|other| other == mistake), Some(index));
    }
    let sentences =
        Mistake::all().iter().flat_map(|m| [m.description(), m.hint()].map(|it| it.to_string()));
    let sentences: HashSet<_> = sentences.filter(|sentence| sentence.ends_with('.')).collect();
    assert_eq!(sentences.len(), 2 * Mistake::all().len());
}

#[test]
fn one_more_marble_parts_the_two_mistakes_that_share_an_example() {
    let case = case(5, "322323332223332223231", &[42]);
    assert!(Mistake::named("adjacent-blast").unwrap().is_caught_by(&case));
    assert!(!Mistake::named("tail-blast-postponed").unwrap().is_caught_by(&case));
}

#[test]
fn a_mistaken_game_shows_its_phases_until_it_crashes() {
    let case = case(3, "33133", &[21, 11]);
    let mut game = Mistake::named("empty-crash").unwrap().play(case.board());
    let mut seen = Vec::new();
    for &spell in case.spells() {
        game.cast_watched(spell, |phase, line, score| {
            seen.push(format!("{phase:?} {line:?} {score}"));
        });
    }
    assert_eq!(
        seen,
        ["Ice [3, 3, 0, 3, 3] 0", "Slide [3, 3, 3, 3] 0", "Wave [0, 0, 0, 0] 12", "Slide [] 12"]
    );
}

#[test]
fn a_boundary_reaches_only_the_answers_that_depend_on_it() {
    let reached = |case: Case| -> Vec<_> {
        Boundary::all()
            .iter()
            .filter(|edge| edge.reaches_answer_of(&case))
            .map(Boundary::name)
            .collect()
    };
    // 3 3 1 3 3 explodes from cell 1 once the ice takes cell 3, the farthest one down.
    assert_eq!(reached(case(3, "33133", &[21])), ["first-cell", "farthest-down", "first-spell"]);
    assert_eq!(reached(case(5, "33133", &[21])), ["first-cell", "first-spell"]);
    // Here the group is cells 4 to 8 without cell 7.
    assert_eq!(reached(case(3, "12133313", &[11])), ["last-cell", "farthest-up", "first-spell"]);
    // Ice on nothing regroups the line into 2 3 1 1 2 3, in which the second spell joins no group.
    assert_eq!(reached(case(5, "33133", &[11, 21])), ["ice-on-nothing", "first-spell"]);
    // One pair too many would explode in the first. The second's only wave ends before the last pair.
    for (line, spells) in [("11331322323111321321112", [11, 12]), ("22323212121313", [32, 42])] {
        assert!(!reached(case(5, line, &spells)).contains(&"last-pair"));
    }
    assert_eq!(reached(case(5, "", &[11; 100])), [""; 0]);
}
