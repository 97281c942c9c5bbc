//! Each rule on an example small enough to work out on paper.

use blizzard_core::Direction::{Down, Left, Right, Up};
use blizzard_core::{Board, Spell};
use blizzard_reference::{Game, Phase, spiral};

/// A game from the digits of its line; spaces only set groups apart.
fn game(size: usize, digits: &str) -> Game {
    let line: Vec<u8> = digits.bytes().filter(u8::is_ascii_digit).map(|d| d - b'0').collect();
    Game::new(&Board::from_line(size, &line).unwrap())
}

fn digits(game: &Game) -> String {
    let all: String = game.line().iter().map(u8::to_string).collect();
    all.trim_end_matches('0').to_owned()
}

#[test]
fn the_spiral_starts_left_of_the_shark_and_turns_down() {
    let cells: Vec<_> = spiral(3).iter().map(|cell| (cell.row, cell.column)).collect();
    assert_eq!(cells, [(1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1), (0, 0)]);
}

#[test]
fn ice_crosses_walls_and_scores_nothing() {
    for (direction, struck) in [(Up, [7, 22]), (Down, [3, 14]), (Left, [1, 10]), (Right, [5, 18])] {
        let mut game = game(5, &"123".repeat(8));
        let mut empty = Vec::new();
        game.cast_watched(Spell::new(direction, 2), |phase, game| {
            if phase == Phase::Ice {
                empty.extend((1..=24).filter(|cell| game.line()[cell - 1] == 0));
            }
        });
        assert_eq!((empty, game.score()), (struck.to_vec(), 0));
    }
}

#[test]
fn groups_of_one_wave_explode_together() {
    let mut game = game(5, "11 2222 11 3333 1");
    let mut phases = Vec::new();
    game.cast_watched(Spell::new(Up, 2), |phase, game| phases.push((phase, digits(game))));
    let expected = [
        (Phase::Ice, "1122220133331"),
        (Phase::Slide, "112222133331"),
        (Phase::Wave, "110000100001"),
        (Phase::Slide, "1111"),
        (Phase::Wave, ""),
        (Phase::Slide, ""),
        (Phase::Regroup, ""),
    ];
    assert_eq!(phases, expected.map(|(phase, line)| (phase, line.to_owned())));
    assert_eq!((game.exploded(), game.score()), ([4, 4, 4], 24));
}

#[test]
fn regrouping_writes_size_then_colour_and_drops_the_overflow() {
    let mut game = game(3, "3 22 1 3 1 2 3");
    game.cast(Spell::new(Left, 1));
    assert_eq!((digits(&game).as_str(), game.overflowed()), ("22111311", 4));
}

#[test]
fn the_ice_falls_before_a_gap_closes() {
    let mut game = game(3, "0 2 1 2 2 2");
    game.cast(Spell::new(Down, 1));
    assert_eq!(game.score(), 8);
}
