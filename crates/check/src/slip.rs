//! Failures that have nothing to do with marbles.

use blizzard_messages::text::clipped;
use blizzard_messages::{Lang, Note, Part, Tone, say};
use serde::Serialize;

use crate::{Attempt, Run, Verdict};

/// How the languages open a file by name.
const OPENERS: [&str; 10] = [
    "open(",
    "ifstream",
    "FileInputStream",
    "FileReader",
    "new File(",
    "Paths.get(",
    "Path.of(",
    "readFileSync(",
    "createReadStream(",
    "fs::read",
];

/// How their runtimes say that it is not there, or out of bounds.
const NO_FILE: [&str; 5] =
    ["No such file", "FileNotFound", "NoSuchFile", "ENOENT", "Permission denied"];

/// A failure that has nothing to do with marbles.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "name", rename_all = "kebab-case")]
pub enum Slip {
    /// The right answer is there, among other output.
    DebugOutput,
    /// There is more than an answer, and it may be wrong as well.
    ExtraOutput,
    /// The input is sought in a file.
    ReadsLocalFile {
        /// Where that file is opened.
        opened_at: Option<SourceLine>,
    },
    /// The answer goes to a file.
    WritesLocalFile,
}

/// A line of the program.
#[derive(Clone, Debug, Serialize)]
pub struct SourceLine {
    line: usize,
    text: String,
}

/// What one run shows of the slips.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clues {
    more_than_a_number: bool,
    answer_stands_out: bool,
    read_stdin: bool,
    missed_a_file: bool,
    wrote_only_files: bool,
}

impl Clues {
    pub(crate) fn of(run: &Run, output: &str, expected: u64) -> Self {
        let output = output.trim();
        Self {
            more_than_a_number: output.contains(|c: char| c.is_ascii_digit())
                && output.parse::<f64>().is_err(),
            answer_stands_out: stands_out(&expected.to_string(), output),
            read_stdin: run.read_stdin,
            missed_a_file: NO_FILE.iter().any(|words| run.stderr.contains(words))
                && !run.stderr.contains("error while loading shared libraries"),
            wrote_only_files: run.wrote_files && output.is_empty(),
        }
    }
}

/// Whether `answer` is the first number, the last, or alone on a line. Anywhere else would be too
/// easy: a printed board is full of zeros.
fn stands_out(answer: &str, output: &str) -> bool {
    fn numbers(text: &str) -> impl DoubleEndedIterator<Item = &str> {
        text.split(|c: char| !c.is_ascii_digit() && c != '-').filter(|n| n.contains(|c| c != '-'))
    }
    [numbers(output).next(), numbers(output).next_back()].contains(&Some(answer))
        || output.lines().any(|line| numbers(line).eq([answer]))
}

impl Slip {
    /// The slip that shows in every failure among `attempts`, if there is one.
    pub(crate) fn find<'a>(
        source: Option<&str>,
        attempts: impl IntoIterator<Item = &'a Attempt>,
    ) -> Option<Self> {
        let failures: Vec<_> = attempts.into_iter().filter(|attempt| attempt.failed()).collect();
        let first = failures.first()?;
        let always = |clue: fn(Clues) -> bool| failures.iter().all(|failure| clue(failure.clues));
        if always(|clues| !clues.read_stdin) {
            let opened_at = source.and_then(opening_line);
            let ignores_its_input = || {
                let is_constant = failures.iter().all(|failure| failure.is_like(first));
                failures.len() > 4 && first.verdict == Verdict::WrongAnswer && is_constant
            };
            let is_likely = match source {
                // Reading /dev/stdin leaves no trace, so a line alone proves nothing beside it.
                Some(source) => opened_at.is_some() && !source.contains("/dev/stdin"),
                None => ignores_its_input(),
            };
            if is_likely || always(|clues| clues.missed_a_file) {
                return Some(Self::ReadsLocalFile { opened_at });
            }
        }
        // Debug output can take a program past the limits on the large tests.
        let mut wrong = failures.iter().filter(|failure| failure.verdict == Verdict::WrongAnswer);
        if wrong.clone().next().is_none() {
            None
        } else if wrong.clone().all(|failure| failure.clues.wrote_only_files) {
            Some(Self::WritesLocalFile)
        } else if !wrong.clone().all(|failure| failure.clues.more_than_a_number) {
            None
        } else if wrong.all(|failure| failure.clues.answer_stands_out) {
            Some(Self::DebugOutput)
        } else {
            Some(Self::ExtraOutput)
        }
    }
}

fn opening_line(source: &str) -> Option<SourceLine> {
    let opens = |line: &str| {
        let is_comment = ["//", "#", "/*", "*", "import "].iter().any(|s| line.starts_with(s));
        !is_comment && !line.contains("(0") && OPENERS.iter().any(|opener| line.contains(opener))
    };
    let (index, line) = source.lines().map(str::trim).enumerate().find(|(_, line)| opens(line))?;
    Some(SourceLine { line: index + 1, text: clipped(line, 100) })
}

impl Slip {
    /// What to tell the program's author.
    pub fn note(&self, lang: Lang) -> Note {
        let (what, advice) = match self {
            Self::DebugOutput => ("slip-debug-output", "slip-debug-output-advice"),
            Self::ExtraOutput => ("slip-extra-output", "slip-extra-output-advice"),
            Self::ReadsLocalFile { .. } => ("slip-reads-file", "slip-reads-file-advice"),
            Self::WritesLocalFile => ("slip-writes-file", "slip-writes-file-advice"),
        };
        let note =
            Note::new(Tone::Caution, say!(lang, what)).with([Part::Text(say!(lang, advice))]);
        match self {
            Self::ReadsLocalFile { opened_at: Some(SourceLine { line, text }) } => {
                note.with([Part::Quote(say!(lang, "slip-line", line = *line, text = text))])
            }
            _ => note,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_stands_out_at_an_end_or_on_its_own_line() {
        for output in ["1 2 3\n0", "answer=0", "0\ntook 3 ms", "--- 1 1\nscore: 0\n2 2 ---"] {
            assert!(stands_out("0", output), "{output}");
        }
        for output in ["1 0 3\n12", "answer=10", "-0"] {
            assert!(!stands_out("0", output), "{output}");
        }
    }

    #[test]
    fn comments_and_descriptor_zero_open_no_file() {
        let source = "# sys.stdin = open('a')\ndata = open(0)\n  sys.stdin = open('b')\n";
        let SourceLine { line, text } = opening_line(source).unwrap();
        assert_eq!((line, &*text), (3, "sys.stdin = open('b')"));
    }
}
