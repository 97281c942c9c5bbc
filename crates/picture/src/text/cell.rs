//! One cell as text. The marks say everything; colour only makes it quicker to see.

use anstyle::{AnsiColor, Style};
use blizzard_messages::style::{FAINT, STRONG};
use blizzard_messages::{Lang, say};

use crate::snapshot::{Look, symbol};

const ICE: Style = AnsiColor::Cyan.on_default().bold();

/// How much room a cell gets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Density {
    /// Three columns: a marble between marks.
    Roomy,
    /// One column, in which a mark takes the marble's place.
    Tight,
}

impl Density {
    pub(super) fn columns(self) -> usize {
        match self {
            Self::Roomy => 3,
            Self::Tight => 1,
        }
    }

    pub(super) fn shark(self) -> String {
        format!("{STRONG}{:^1$}{STRONG:#}", "S", self.columns())
    }

    /// A cell that `differs` is one in which a wrong board is not like the right one.
    pub(super) fn cell(self, look: Look, differs: bool) -> String {
        let (content, [open, close], style) = match look {
            Look::Struck(was) => (was, ['[', ']'], ICE),
            Look::Exploded(was) => (was, ['*', '*'], tint(was).bold()),
            Look::Marble(colour) if differs => (colour, ['<', '>'], tint(colour)),
            Look::Marble(colour) => (colour, [' ', ' '], tint(colour)),
            Look::Empty if differs => (0, ['<', '>'], Style::new()),
            Look::Empty => (0, [' ', ' '], FAINT),
        };
        let style = if differs { style.invert() } else { style };
        let symbol = if content == 0 { '·' } else { symbol(content) };
        match (self, look) {
            (Self::Roomy, _) => format!("{style}{open}{symbol}{close}{style:#}"),
            (Self::Tight, Look::Struck(_)) => format!("{style}x{style:#}"),
            (Self::Tight, Look::Exploded(_)) => format!("{style}*{style:#}"),
            (Self::Tight, _) => format!("{style}{symbol}{style:#}"),
        }
    }

    /// The meaning of each mark.
    pub(super) fn legend(self, has_two_boards: bool, lang: Lang) -> Vec<String> {
        let entry = |look, differs, id| format!("{} {}", self.cell(look, differs), say!(lang, id));
        let mut entries = vec![
            entry(Look::Struck(2), false, "picture-legend-struck"),
            entry(Look::Exploded(2), false, "picture-legend-exploded"),
        ];
        if has_two_boards && self == Self::Roomy {
            entries.push(entry(Look::Marble(2), true, "picture-legend-differs"));
        }
        entries
    }
}

fn tint(colour: u8) -> Style {
    match colour {
        1 => AnsiColor::Yellow,
        2 => AnsiColor::BrightBlue,
        3 => AnsiColor::BrightRed,
        _ => AnsiColor::Magenta,
    }
    .on_default()
}
