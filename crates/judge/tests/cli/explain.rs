//! `judge explain`.

mod page;
mod terminal;

use blizzard_core::{Board, Case, Direction, Spell};
use blizzard_gen::Shape;

/// The case with these marbles from cell 1 on, and these spells `(d, s)`.
fn case(size: usize, digits: &str, spells: &[(usize, usize)]) -> Case {
    let line: Vec<u8> = digits.bytes().map(|digit| digit - b'0').collect();
    let spells = spells.iter().map(|&(d, s)| Spell::new(Direction::from_code(d).unwrap(), s));
    Case::new(Board::from_line(size, &line).unwrap(), spells.collect()).unwrap()
}

/// The first spell explodes four 2s and then four 1s, and the other two score nothing.
fn two_waves() -> Case {
    case(5, "31223221112331222133", &[(4, 2), (1, 1), (2, 1)])
}

/// After the first spell `stale-tail` leaves two 3s behind, which explode in the second.
fn stale_tail() -> Case {
    case(3, "111333", &[(1, 1), (3, 1)])
}

/// An official case of the largest size.
fn largest(shape: Shape) -> Case {
    shape.generate(49, 100, 1).unwrap()
}
