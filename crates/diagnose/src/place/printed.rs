//! Placing by the boards that a program prints.
//!
//! Nothing says when each was printed. The last right one tells the spell, and a program that prints
//! after every phase gives the phase away too.

use std::rc::Rc;

use blizzard_core::Case;

use super::game::right_boards;
use super::line::{Course, Line};
use super::value::{Value, View};
use super::{Code, Phase, Place, Symptom};

/// How far some printed boards follow the game.
struct Reading {
    boards: Vec<Line>,
    /// How many of them were right and told something.
    right: usize,
    /// The spell's index and stage, and the board, that were printed last while all was right.
    reached: (usize, usize, Line),
    wrong: Option<Line>,
}

pub(super) fn place(case: &Case, output: &str) -> Option<Place> {
    let (size, capacity) = (case.board().size(), case.board().capacity());
    let starts = right_boards(case);
    let courses =
        starts.iter().zip(case.spells()).map(|(start, &spell)| Course::new(start, spell, capacity));
    let courses: Vec<_> = courses.collect();
    let values = values(output, size);
    let views = View::all().filter(|view| view.is_plain() || *view == View::Rows);
    let readings = views.map(|view| {
        let boards = values.iter().filter_map(|value| view.read(value, size, usize::MAX));
        // Tables of cell numbers are printed too.
        let boards = boards.filter(|board| board.iter().all(|&cell| cell < capacity as i64));
        Reading::new(boards.map(|board| board.cut(capacity)).collect(), &courses)
    });
    let readings = readings.filter(|reading| reading.boards.len() >= courses.len());
    let Reading { boards, right, reached: (index, stage, last), wrong } =
        readings.min_by_key(|reading| std::cmp::Reverse(reading.right))?;

    let Some(course) = courses.get(index) else { return (right > 0).then(Place::sum) };
    let (has_exploded, is_last) = (stage == course.exploded(), index + 1 == courses.len());
    let wrong = wrong?;
    let prints_a_spell = boards.len() / courses.len();
    let too_early = last.slid().regrouped(capacity);
    let resembles = |board: &Line| 2 * board.distance(&wrong) <= board.len().max(wrong.len());
    let is_in_spell = last.slid() == starts[index] || prints_a_spell >= 2;
    let is_board = right > 0 || course.boards().chain([&too_early]).any(resembles);
    if !is_in_spell || !is_board || starts[index] == course.regrouped {
        return None;
    }
    let lost = last.slid().len().saturating_sub(wrong.slid().len());
    let is_regrouped =
        !wrong.is_part_of(&last) && wrong.distance(&too_early) <= wrong.distance(&last);
    let phase = match stage {
        _ if prints_a_spell < 3 => None,
        0 => Some(Phase::Ice),
        _ if has_exploded && is_regrouped => Some(Phase::Regroup),
        Course::ICED if last.has_gaps() => (lost < 3 && !is_regrouped).then_some(Phase::Ice),
        _ => (!has_exploded || stage > Course::ICED && wrong.is_part_of(&last))
            .then_some(Phase::Explode),
    };
    if is_last && phase == Some(Phase::Regroup) {
        return Some(Place::sum());
    }
    let cells = match phase {
        Some(Phase::Ice | Phase::Explode) if is_regrouped => Some(last),
        None if prints_a_spell > 1 => None,
        _ => Some(wrong),
    };
    let symptom = Symptom::Board { variable: None, cells: cells.map(|line| line.to_vec()) };
    Some(Place { spell: Some(index + 1), phase, code: Code::default(), symptom })
}

impl Reading {
    fn new(boards: Vec<Line>, courses: &[Course]) -> Self {
        let start = |index: usize, board: &Line| {
            let stage = courses.get(index).and_then(|course| course.stage_of(board));
            (index, stage.unwrap_or(0), board.clone())
        };
        let first = courses.first().map(|course| course.stages[0].clone()).unwrap_or_default();
        let (mut reached, mut right, mut wrong) = (start(0, &first), 0, None);
        for board in &boards {
            let (index, stage, _) = reached;
            let Some(course) = courses.get(index) else { break };
            reached = match course.stage_of(board) {
                Some(next) if next > course.exploded() => start(index + 1, board),
                Some(next) if next >= stage => (index, next, board.clone()),
                _ => match courses.get(index + 1).and_then(|next| next.stage_of(board)) {
                    Some(next) if !board.is_empty() && wrong.is_none() => {
                        (index + 1, next, board.clone())
                    }
                    _ => {
                        wrong.get_or_insert_with(|| board.clone());
                        continue;
                    }
                },
            };
            (right, wrong) = (right + usize::from(!board.is_empty()), None);
        }
        Self { boards, right, reached, wrong }
    }
}

/// The grids and the lists in `output`.
fn values(output: &str, size: usize) -> Vec<Value> {
    let rows = rows(output, size);
    let list = |row: &[i64]| Value::List(row.iter().copied().map(Value::Number).collect());
    let (mut values, mut rest) = (Vec::new(), &rows[..]);
    while let Some(((row, is_list), after)) = rest.split_first() {
        let is_square =
            |grid: &&[(Vec<i64>, bool)]| grid.iter().all(|(other, _)| other.len() == row.len());
        let grid = rest.get(..row.len()).filter(|_| (size..=size + 2).contains(&row.len()));
        if let Some(grid) = grid.filter(is_square) {
            values.push(Value::List(grid.iter().map(|(row, _)| list(row)).collect::<Rc<_>>()));
            rest = &rest[grid.len()..];
        } else {
            values.extend((*is_list || row.len() + 1 >= size * size).then(|| list(row)));
            rest = after;
        }
    }
    values
}

/// The numbers of each line after its label, and whether they stand in brackets.
fn rows(output: &str, size: usize) -> Vec<(Vec<i64>, bool)> {
    let mut open = 0;
    // A list may run over several lines.
    let lines = output.split(|c| {
        open = (open + i32::from(c == '[') - i32::from(c == ']')).max(0);
        c == '\n' && open == 0
    });
    let row = |line: &str| {
        let numbers = line.find('[').or(line.rfind([':', '='])).map_or(line, |at| &line[at..]);
        let words = numbers.split(|c: char| !c.is_ascii_digit() && c != '-');
        let words: Vec<_> = words.filter(|word| word.parse::<f64>().is_ok()).collect();
        let row = match words[..] {
            [digits] if digits.len() >= size => {
                digits.chars().flat_map(|c| c.to_digit(10)).map(i64::from).collect()
            }
            _ => words.iter().flat_map(|word| word.parse::<i64>()).collect(),
        };
        (row, line.contains('['))
    };
    lines.map(row).collect()
}
