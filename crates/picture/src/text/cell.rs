//! One cell as text. The marks say everything; colour only makes it quicker to see.

use anstyle::{AnsiColor, Style};
use blizzard_messages::style::{FAINT, STRONG};

use crate::snapshot::Look;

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

    /// A cell that `differs` is one in which a mistake's board is not like the right one.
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
        let symbol = if content == 0 { '·' } else { char::from(b'0' + content) };
        match (self, look) {
            (Self::Roomy, _) => format!("{style}{open}{symbol}{close}{style:#}"),
            (Self::Tight, Look::Struck(_)) => format!("{style}x{style:#}"),
            (Self::Tight, Look::Exploded(_)) => format!("{style}*{style:#}"),
            (Self::Tight, _) => format!("{style}{symbol}{style:#}"),
        }
    }

    /// The meaning of each mark.
    pub(super) fn legend(self, beside_mistake: bool) -> Vec<String> {
        let mut entries = vec![
            format!("{} struck by ice", self.cell(Look::Struck(2), false)),
            format!("{} exploded", self.cell(Look::Exploded(2), false)),
        ];
        if beside_mistake && self == Self::Roomy {
            entries.push(format!("{} differs", self.cell(Look::Marble(2), true)));
        }
        entries
    }
}

fn tint(colour: u8) -> Style {
    match colour {
        1 => AnsiColor::Yellow,
        2 => AnsiColor::BrightBlue,
        _ => AnsiColor::BrightRed,
    }
    .on_default()
}
