//! Each model against an example whose right and wrong answers are known.

use blizzard_core::{Board, Case, Direction, Spell};
use blizzard_gen::Mistake;
use blizzard_gen::Outcome::{self, Crash, Score};

/// The name, N, the line, the spells as `ds`, the right answer and the mistake's.
const EXAMPLES: &[(&str, usize, &str, &[usize], u64, Outcome)] = &[
    ("stale-tail", 3, "111333", &[11, 31], 0, Score(12)),
    ("adjacent-blast", 5, "32232333222333222323", &[42], 42, Score(45)),
    ("last-cell-ignored", 3, "22211121", &[11], 4, Score(0)),
    ("tail-run-missed", 3, "33133", &[21], 12, Score(0)),
    ("tail-run-not-cleared", 5, "21211222111211122122211", &[42, 22], 15, Score(19)),
    ("eager-collapse", 5, "322323332223332223222333", &[42], 52, Score(46)),
    ("emptied-board-kept", 3, "33133", &[21, 11], 12, Score(24)),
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
fn one_more_marble_parts_the_two_mistakes_that_share_an_example() {
    let case = case(5, "322323332223332223231", &[42]);
    assert!(Mistake::named("adjacent-blast").unwrap().is_caught_by(&case));
    assert!(!Mistake::named("tail-blast-postponed").unwrap().is_caught_by(&case));
}
