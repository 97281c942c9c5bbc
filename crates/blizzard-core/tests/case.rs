//! Building boards and cases.

use blizzard_core::{Board, Case, CaseError, Direction, Spell};

#[test]
fn cells_are_numbered_along_the_spiral() {
    let numbers = [
        [24, 23, 22, 21, 20],
        [9, 8, 7, 6, 19],
        [10, 1, 0, 5, 18],
        [11, 2, 3, 4, 17],
        [12, 13, 14, 15, 16],
    ];
    for cell in 1..25 {
        let mut line = vec![0; cell];
        line[cell - 1] = 2;
        let by_rows = numbers.as_flattened().iter().map(|&n| if n == cell { 2 } else { 0 });
        let board = Board::from_rows(5, by_rows.collect()).unwrap();
        assert_eq!(board.marbles(), line);
        assert_eq!(Board::from_line(5, &line), Ok(board));
    }
    let under_the_ice = Direction::ALL.map(|d| Spell::new(d, 2).cells().collect::<Vec<_>>());
    assert_eq!(under_the_ice, [[7, 22], [3, 14], [1, 10], [5, 18]]);
}

#[test]
fn boards_and_directions_describe_themselves() {
    let board = Board::from_line(7, &[]).unwrap();
    assert_eq!((board.size(), board.radius(), board.capacity()), (7, 3, 48));
    let named = Direction::ALL.map(|direction| (direction.code(), direction.name()));
    assert_eq!(named, [(1, "up"), (2, "down"), (3, "left"), (4, "right")]);
}

#[test]
fn nothing_invalid_can_be_built() {
    assert_eq!(Board::from_line(usize::MAX, &[]), Err(CaseError::SizeOutOfRange(usize::MAX)));
    assert_eq!(Board::from_line(4, &[]), Err(CaseError::EvenSize(4)));
    assert_eq!(Board::from_line(3, &[4]), Err(CaseError::Colour(4)));
    assert_eq!(Board::from_line(3, &[1; 9]), Err(CaseError::LineTooLong { size: 3, found: 9 }));
    assert_eq!(Board::from_rows(3, vec![0; 8]), Err(CaseError::CellCount { size: 3, found: 8 }));
    assert_eq!(Board::from_rows(3, vec![1; 9]), Err(CaseError::MarbleOnShark));

    let case = |distance, count| {
        Case::new(
            Board::from_line(5, &[]).unwrap(),
            vec![Spell::new(Direction::Up, distance); count],
        )
    };
    assert_eq!(case(3, 1), Err(CaseError::Distance { distance: 3, size: 5 }));
    assert_eq!(case(2, 1_000_001), Err(CaseError::TooManySpells(1_000_001)));
    assert!(case(2, 1_000_000).is_ok());
}
