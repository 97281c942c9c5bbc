//! Standalone pictures of the rules. They hold no words, so they serve any language.

use blizzard_core::{Board, Case, Direction, Spell};

use super::{CELL, FONT, Stamp, WALL, board, centres, floor, walls_and_shark};
use crate::maze::Maze;
use crate::snapshot::{Snapshot, Step};
use crate::trace;

const MARGIN: usize = 20;
const GAP: usize = 44;
const LABEL_HEIGHT: usize = 36;

/// A picture of a part of the rules, on a card of its own that suits light and dark pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    /// The numbered cells and the walls of a 5×5 board.
    Spiral,
    /// The spell (4, 2) on a 5×5 board: the start, the ice, a slide, two waves with their slides,
    /// and the regrouping. It scores 12.
    Spell,
    /// The cells under the ice, for each `d`.
    Ice,
    /// The ice, the waves and the regrouping of one spell on a 7×7 board.
    Banner,
}

/// A board with the figures that stand above it.
struct Panel {
    label: String,
    svg: String,
}

impl Figure {
    /// The text of an SVG file.
    pub fn svg(self) -> String {
        match self {
            Self::Spiral => spiral(),
            Self::Spell => spell(),
            Self::Ice => ice(),
            Self::Banner => banner(),
        }
    }
}

fn spiral() -> String {
    let maze = Maze::new(5);
    let svg = floor(&maze) + &numbers(&maze, 1..=maze.last_cell()) + &walls_and_shark(&maze);
    let side = maze.size() * CELL + 2 * MARGIN;
    card([side, side], &shifted([MARGIN, MARGIN], &svg))
}

fn spell() -> String {
    storyboard(5, "31223221112331222133", Spell::new(Direction::Right, 2), |_| true)
}

fn ice() -> String {
    let maze = Maze::new(7);
    let centres = centres(&maze);
    let panel = |(direction, distance): (Direction, usize)| {
        let spell = Spell::new(direction, distance);
        let mut svg = floor(&maze);
        svg.extend(spell.cells().map(|cell| Stamp::Ice.at(centres[cell])));
        svg += &(numbers(&maze, spell.cells()) + &walls_and_shark(&maze));
        Panel { label: spell_label(spell), svg }
    };
    let panels: Vec<_> = Direction::ALL.into_iter().zip([3, 2, 3, 1]).map(panel).collect();
    sheet(&maze, &panels, false)
}

fn banner() -> String {
    let digits = "23112232211132131223313312132213112321331211312";
    let is_shown = |step| !matches!(step, Step::Start | Step::Slide);
    storyboard(7, digits, Spell::new(Direction::Up, 3), is_shown)
}

/// Those phases of `spell` on a line of `digits` that `is_shown` picks.
fn storyboard(size: usize, digits: &str, spell: Spell, is_shown: fn(Step) -> bool) -> String {
    let line: Vec<u8> = digits.bytes().map(|digit| digit - b'0').collect();
    let case = Board::from_line(size, &line).and_then(|board| Case::new(board, vec![spell]));
    let case = case.expect("a figure's marbles and spell fit its board");
    let maze = Maze::new(size);
    let panel = |snapshot: Snapshot| {
        let label = match snapshot.step {
            Step::Ice(spell) => spell_label(spell),
            Step::Wave(_) => format!("+{}", snapshot.gained),
            _ => String::new(),
        };
        Panel { label, svg: board(&maze, &snapshot) }
    };
    let snapshots = std::iter::once(Snapshot::start(&case)).chain(trace::right(&case).flatten());
    let panels: Vec<_> = snapshots.filter(|snapshot| is_shown(snapshot.step)).map(panel).collect();
    sheet(&maze, &panels, true)
}

fn spell_label(spell: Spell) -> String {
    format!("d = {}, s = {}", spell.direction.code(), spell.distance)
}

fn numbers(maze: &Maze, cells: impl Iterator<Item = usize>) -> String {
    let centres = centres(maze);
    let number = |cell: usize| {
        let [x, y] = centres[cell];
        format!("<text x=\"{x}\" y=\"{y}\">{cell}</text>\n")
    };
    format!(
        r#"<g fill="{WALL}" {}>{}</g>"#,
        Stamp::LETTERING,
        cells.map(number).collect::<String>()
    )
}

/// The panels in rows of four. Those of a sequence are joined by arrows.
fn sheet(maze: &Maze, panels: &[Panel], is_sequence: bool) -> String {
    const PER_ROW: usize = 4;
    let side = maze.size() * CELL;
    let (column_pitch, row_pitch) = (side + GAP, LABEL_HEIGHT + side + MARGIN);
    let middle = side / 2;
    // A sequence that wraps needs room for the arrow that starts its next row.
    let margin = if is_sequence && panels.len() > PER_ROW { GAP } else { MARGIN };
    let mut content = String::new();
    for (index, Panel { label, svg }) in panels.iter().enumerate() {
        let mut panel = svg.clone();
        if !label.is_empty() {
            panel += &format!(
                r#"<text x="{middle}" y="-13" fill="{WALL}" font-size="20" font-weight="600" text-anchor="middle">{label}</text>"#
            );
        }
        if is_sequence && index > 0 {
            panel += &format!(
                r##"<path d="M-32 {middle}h20m-7-7 7 7-7 7" fill="none" stroke="#7a8ca3" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/>"##
            );
        }
        let x = margin + index % PER_ROW * column_pitch;
        let y = MARGIN / 2 + LABEL_HEIGHT + index / PER_ROW * row_pitch;
        content += &shifted([x, y], &panel);
    }
    let width = 2 * margin + panels.len().min(PER_ROW) * column_pitch - GAP;
    card([width, MARGIN / 2 + panels.len().div_ceil(PER_ROW) * row_pitch], &content)
}

fn shifted([x, y]: [usize; 2], svg: &str) -> String {
    format!("<g transform=\"translate({x} {y})\">\n{svg}\n</g>\n")
}

fn card([width, height]: [usize; 2], content: &str) -> String {
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" {FONT}>
<rect width="{width}" height="{height}" rx="14" fill="#eef3f9"/>
{content}</svg>
"##
    )
}
