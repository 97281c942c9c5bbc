//! Rows of text in columns, measured as a terminal shows them.

use std::fmt::{self, Formatter};

use blizzard_messages::text::visible_width;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Align {
    Left,
    Right,
}

/// Writes `rows`, whose cells are harmless and may be styled. No line ends in a space.
pub(crate) fn write<const N: usize>(
    f: &mut Formatter<'_>,
    indent: &str,
    aligns: [Align; N],
    rows: &[[String; N]],
) -> fmt::Result {
    let widest = |column: usize| rows.iter().map(|row| visible_width(&row[column])).max();
    let widths: [usize; N] = std::array::from_fn(|column| widest(column).unwrap_or(0));
    for row in rows {
        let cells = row.iter().zip(widths).zip(aligns).map(|((cell, width), align)| {
            let gap = " ".repeat(width - visible_width(cell));
            if align == Align::Left { format!("{cell}{gap}") } else { format!("{gap}{cell}") }
        });
        writeln!(f, "{indent}{}", cells.collect::<Vec<_>>().join("  ").trim_end())?;
    }
    Ok(())
}
