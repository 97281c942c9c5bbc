//! Picking the answer out of whatever else a program prints.

/// How far from either end an answer is sought. It holds a few of the largest boards, and no flood.
const REACH: usize = 32 << 10;

/// Where in the output the answer stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Reading {
    /// It is all of the output, as a judge wants.
    #[default]
    Whole,
    /// After `#1`, as in Samsung's tests.
    Labelled,
    Last,
    First,
    /// The last number that has a line to itself.
    LastAlone,
    FirstAlone,
}

impl Reading {
    /// The likeliest first.
    pub(super) const ALL: [Self; 6] =
        [Self::Whole, Self::Labelled, Self::Last, Self::First, Self::LastAlone, Self::FirstAlone];

    pub(super) fn answer_in(self, output: &str) -> Option<&str> {
        let head = &output[..output.floor_char_boundary(REACH)];
        let tail = &output[output.floor_char_boundary(output.len().saturating_sub(REACH))..];
        match self {
            Self::Whole => Some(output.trim_ascii()).filter(|all| all.parse::<i64>().is_ok()),
            // `28.0` is a wrong answer, not two numbers.
            _ if output.trim_ascii().parse::<f64>().is_ok() => None,
            Self::Labelled => head.lines().find_map(|line| only_number(line.strip_prefix("#1 ")?)),
            Self::Last => numbers(tail).next_back(),
            Self::First => numbers(head).next(),
            Self::LastAlone => tail.lines().rev().find_map(only_number),
            Self::FirstAlone => head.lines().find_map(only_number),
        }
    }
}

fn numbers(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit() && c != '-').filter(|n| n.contains(|c| c != '-'))
}

fn only_number(line: &str) -> Option<&str> {
    let mut numbers = numbers(line);
    numbers.next().filter(|_| numbers.next().is_none())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_reading_takes_its_own_number() {
        let output = "--- 1 2\nscore: 3\n#1 4\n-5\n6 7 ---";
        let answers = Reading::ALL.map(|reading| reading.answer_in(output));
        assert_eq!(answers, [None, Some("4"), Some("7"), Some("1"), Some("-5"), Some("3")]);
        assert_eq!(Reading::Whole.answer_in(" 12\n"), Some("12"));
        assert_eq!(Reading::ALL.map(|reading| reading.answer_in("28.0")), [None; 6]);
    }
}
