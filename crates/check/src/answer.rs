//! Picking the answer out of whatever else a program prints.

/// Where in the output the answer stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AnswerAt {
    /// It is all of the output, as a judge wants.
    #[default]
    Whole,
    /// After a case number, such as the `#1` of Samsung's tests.
    Labelled,
    /// The last number.
    Last,
    /// The first number.
    First,
    /// The last number that has a line to itself.
    LastAlone,
    /// The first such number.
    FirstAlone,
}

impl AnswerAt {
    /// The likeliest first.
    pub const ALL: [Self; 6] =
        [Self::Whole, Self::Labelled, Self::Last, Self::First, Self::LastAlone, Self::FirstAlone];

    /// The number that stands there in `output`.
    pub fn find(self, output: &str) -> Option<&str> {
        match self {
            Self::Whole => Some(output.trim_ascii()).filter(|all| all.parse::<i64>().is_ok()),
            // `28.0` is a wrong answer, not two numbers.
            _ if output.trim_ascii().parse::<f64>().is_ok() => None,
            Self::Labelled => output.lines().find_map(after_case_number),
            Self::Last => numbers(output).next_back(),
            Self::First => numbers(output).next(),
            Self::LastAlone => output.lines().rev().find_map(only_number),
            Self::FirstAlone => output.lines().find_map(only_number),
        }
    }
}

fn numbers(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit() && c != '-').filter(|n| n.contains(|c| c != '-'))
}

fn after_case_number(line: &str) -> Option<&str> {
    let (label, rest) = line.split_once('1')?;
    let label = label.trim().to_lowercase();
    let is_label = ["#", "case", "test"].iter().any(|word| label.ends_with(word));
    only_number(rest).filter(|_| is_label && !rest.starts_with(|c: char| c.is_ascii_digit()))
}

fn only_number(line: &str) -> Option<&str> {
    let mut numbers = numbers(line);
    numbers.next().filter(|_| numbers.next().is_none())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_position_takes_its_own_number() {
        let output = "--- 1 2\nscore: 3\n#1 4\n-5\n6 7 ---";
        let answers = AnswerAt::ALL.map(|at| at.find(output));
        assert_eq!(answers, [None, Some("4"), Some("7"), Some("1"), Some("-5"), Some("3")]);
        assert_eq!(AnswerAt::Whole.find(" 12\n"), Some("12"));
        assert_eq!(AnswerAt::ALL.map(|at| at.find("28.0")), [None; 6]);
    }

    #[test]
    fn a_case_number_is_known_however_it_is_written() {
        for line in ["#1 28", "#1: 28", "#1:28", "Case #1: 28", "case 1: 28", "Test 1 - 28"] {
            assert_eq!(AnswerAt::Labelled.find(line), Some("28"), "{line}");
        }
        assert_eq!(
            ["#128", "1 28", "spell 1: 28"].map(|it| AnswerAt::Labelled.find(it)),
            [None; 3]
        );
    }
}
