//! What a variable holds, and the ways of reading a board out of it.

use std::iter::repeat_n;
use std::rc::Rc;

use blizzard_reference::{Position, spiral};

use super::line::Line;

/// No watcher writes more in one value, so more is not a trace.
const MAX_ITEMS: usize = 20_000;
const MAX_NESTING: usize = 4;

/// An integer or a list. A record is the list of its fields.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Value {
    Number(i64),
    List(Rc<[Value]>),
}

impl Value {
    /// Reads text such as `[[1 2 0*3] [0*5]*4]`.
    pub(super) fn parse(mut text: &str) -> Option<Self> {
        Self::take(&mut text, 0, &mut { MAX_ITEMS })
    }

    pub(super) fn number(&self) -> Option<i64> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }

    pub(super) fn items(&self) -> Option<&[Self]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }

    fn take(text: &mut &str, nesting: usize, room: &mut usize) -> Option<Self> {
        let Some(inside) = text.strip_prefix('[').filter(|_| nesting < MAX_NESTING) else {
            return take_number(text).map(Self::Number);
        };
        *text = inside;
        let mut items = Vec::new();
        while !text.starts_with(']') {
            let item = Self::take(text, nesting + 1, room)?;
            let mut count = 1;
            if let Some(rest) = text.strip_prefix('*') {
                *text = rest;
                count = usize::try_from(take_number(text)?).ok()?;
            }
            *room = room.checked_sub(count.max(1))?;
            items.extend(repeat_n(item, count));
            *text = text.trim_start();
        }
        *text = &text[1..];
        Some(Self::List(items.into()))
    }

    /// The number itself, or that field of a record.
    fn cell(&self, field: Option<usize>) -> Option<i64> {
        field.map_or(Some(self), |field| self.items()?.get(field))?.number()
    }
}

fn take_number(text: &mut &str) -> Option<i64> {
    let (number, rest) = text.split_at(text.find([' ', '*', ']']).unwrap_or(text.len()));
    *text = rest;
    number.parse().ok()
}

/// One way in which a program may keep a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum View {
    /// Rows, or else columns, after `margin` rows and columns of padding.
    Grid { margin: usize, is_transposed: bool, field: Option<usize> },
    /// The spiral's cells from the inside out, after `skip` items: the shark, or an unused 0.
    Line { skip: usize, field: Option<usize> },
    /// The rows one after another in a single list.
    Rows,
    /// The marbles from the far end inwards.
    Backwards,
    /// A list of lists of marbles.
    Chunks,
    /// A list of groups, each with a colour and a size in these fields.
    Groups { colour: usize, size: usize },
}

impl View {
    /// Every view, the commonest first.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let fields = [None, Some(0), Some(1), Some(2), Some(3)].into_iter();
        let cells = fields.flat_map(|field| {
            let grids =
                (0..6).map(move |n| Self::Grid { margin: n % 3, is_transposed: n >= 3, field });
            grids.chain((0..3).map(move |skip| Self::Line { skip, field }))
        });
        let groups = [(0, 1), (1, 0)].map(|(colour, size)| Self::Groups { colour, size });
        cells.chain(groups).chain([Self::Chunks, Self::Rows, Self::Backwards])
    }

    /// The board of this `size` in `value`, if that has the right form. Of a list, only the first
    /// `length` items count.
    pub(super) fn read(self, value: &Value, size: usize, length: usize) -> Option<Line> {
        let items = value.items()?;
        let items = &items[..length.min(items.len())];
        let most = size * size;
        let along_spiral = |cell: &dyn Fn(Position) -> Option<i64>| -> Option<Vec<i64>> {
            spiral(size).into_iter().map(cell).collect()
        };
        let cells = match self {
            Self::Grid { margin, is_transposed, field } => {
                along_spiral(&|Position { row, column }| {
                    let (row, column) = if is_transposed { (column, row) } else { (row, column) };
                    items.get(margin + row)?.items()?.get(margin + column)?.cell(field)
                })?
            }
            Self::Rows => along_spiral(&|at| items.get(at.row * size + at.column)?.number())?,
            Self::Line { skip, field } => {
                let cells = items.iter().skip(skip).take(most);
                cells.map(|item| item.cell(field)).collect::<Option<_>>()?
            }
            Self::Backwards => {
                items.iter().rev().take(most).map(Value::number).collect::<Option<_>>()?
            }
            Self::Chunks => {
                let chunks = items.iter().map(Value::items).collect::<Option<Vec<_>>>()?;
                chunks.into_iter().flatten().take(most).map(Value::number).collect::<Option<_>>()?
            }
            Self::Groups { colour, size } => {
                let group = |item: &Value| {
                    let count = usize::try_from(item.cell(Some(size))?).unwrap_or(0);
                    Some(repeat_n(item.cell(Some(colour))?, count))
                };
                let groups = items.iter().map(group).collect::<Option<Vec<_>>>()?;
                groups.into_iter().flatten().take(most).collect()
            }
        };
        Some(Line::new(cells))
    }

    /// Whether a separate variable may say how much of the list is in use.
    pub(super) fn may_have_length(self) -> bool {
        matches!(self, Self::Line { skip: 0 | 1, field: None } | Self::Groups { .. })
    }
}
