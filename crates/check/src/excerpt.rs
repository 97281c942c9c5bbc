//! Cutting what a program printed down to what a person will read.

use blizzard_messages::text::clipped;

const LINE_WIDTH: usize = 200;

pub(crate) fn of_output(text: &str) -> String {
    ends(text, 4, 4)
}

/// Both ends of an error message: compilers and Java put the cause first, and Python puts it last.
pub fn of_message(text: &str) -> String {
    ends(text.trim_end(), 16, 8)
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
    }
}
