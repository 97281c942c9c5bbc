//! Placing by the boards that a program prints.
//!
//! Nothing says when each was printed. So they are laid along the right game for as long as they fit:
//! the first that does not gives the spell, and the phase too if the program prints after each.

use std::rc::Rc;

use blizzard_core::Case;
use blizzard_gen::Phase;

use super::line::{Line, RightBoards};
use super::value::{Value, View};
use super::{Code, Place, Symptom};

pub(super) fn place(case: &Case, output: &str) -> Option<Place> {
    let (size, capacity, spells) =
        (case.board().size(), case.board().capacity(), RightBoards::of(case));
    if spells.is_empty() {
        return None;
    }
    // Each right board in turn, with its spell and the phase that makes it.
    let right: Vec<_> = (1..)
        .zip(&spells)
        .flat_map(|(spell, right_boards)| {
            let phases =
                [Phase::Read, Phase::Ice].into_iter().chain(std::iter::repeat(Phase::Explode));
            let boards =
                phases.zip(&right_boards.before).chain([(Phase::Regroup, &right_boards.regrouped)]);
            boards.map(move |(phase, board)| (spell, phase, board))
        })
        .collect();

    let values = values(output, size);
    let follow = |view: View| {
        let boards = values.iter().filter_map(|value| view.read(value, size, usize::MAX));
        // Tables of cell numbers are printed too.
        let boards: Vec<Line> =
            boards.filter(|it| it.iter().all(|&cell| cell < capacity as i64)).collect();
        let (mut reached, mut fitting) = (0, 0);
        for board in &boards {
            let is_near = |it: &&(usize, _, _)| it.0 <= right[reached].0 + 1;
            let Some(ahead) =
                right[reached..].iter().take_while(is_near).position(|it| *it.2 == board.marbles())
            else {
                break;
            };
            (reached, fitting) = (reached + ahead, fitting + 1);
        }
        Some((fitting, reached, boards)).filter(|(.., boards)| boards.len() >= spells.len())
    };
    let (fitting, reached, boards) =
        View::all().filter_map(follow).min_by_key(|it| std::cmp::Reverse(it.0))?;

    let prints_a_spell = boards.len() / spells.len();
    let Some(wrong) = boards.get(fitting) else { return (prints_a_spell >= 3).then(Place::sum) };
    // Ice that strikes nothing leaves the board as it was.
    let is_due = |it: &&(usize, Phase, &Line)| it.1 != Phase::Read && it.2 != right[reached].2;
    let &(spell, phase, _) = right[reached + 1..].iter().find(is_due)?;
    let phase = Some(phase).filter(|_| prints_a_spell >= 3);
    if spell == spells.len() && phase == Some(Phase::Regroup) {
        return Some(Place::sum());
    }
    let cells = Some(wrong.to_vec()).filter(|_| phase.is_some() || prints_a_spell == 1);
    let symptom = Symptom::Board { variable: None, cells, is_skipped: false };
    let is_board = fitting > 0 || prints_a_spell == 1 && wrong.iter().all(|&cell| cell <= 3);
    is_board.then(|| Place { spell: Some(spell), phase, code: Code::default(), symptom })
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
