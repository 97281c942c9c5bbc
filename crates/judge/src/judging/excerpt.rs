//! Cutting what a program printed down to what a person will read.

use std::fmt;

use crate::terminal::{FAINT, harmless};

const LINE_WIDTH: usize = 200;

/// Text from a program, set off by a margin so that it cannot pass for ours.
pub(crate) struct Quoted<'a>(pub(crate) &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.lines().try_for_each(|line| writeln!(f, "  {FAINT}|{FAINT:#} {}", harmless(line)))
    }
}

pub(super) fn of_output(text: &str) -> String {
    ends(text, 4, 4)
}

/// Compilers and Java put the cause first, and Python puts it last.
pub(super) fn of_message(text: &str) -> String {
    ends(text.trim_end(), 16, 8)
}

pub(crate) fn clipped(line: &str, width: usize) -> String {
    match line.char_indices().nth(width) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.to_owned(),
    }
}

fn ends(text: &str, head: usize, tail: usize) -> String {
    let count = text.lines().count();
    let clip = |line| clipped(line, LINE_WIDTH);
    if count <= head + tail + 1 {
        return text.lines().map(clip).collect::<Vec<_>>().join("\n");
    }
    let mut lines: Vec<_> = text.lines().take(head).map(clip).collect();
    lines.push("…".to_owned());
    lines.extend(text.lines().skip(count - tail).map(clip));
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_text_keeps_both_its_ends() {
        assert_eq!(ends("1\n2\n3\n4", 1, 2), "1\n2\n3\n4");
        assert_eq!(ends("1\n2\n3\n4\n5", 1, 2), "1\n…\n4\n5");
        assert_eq!(clipped("마법사 상어", 3), "마법사…");
    }
}
