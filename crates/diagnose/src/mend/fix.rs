//! A mended source, and how it differs from its author's.

use std::ops::Range;

use blizzard_messages::text::clipped;
use blizzard_messages::{Lang, Note, Part, Tone, say};
use serde::Serialize;
use similar::{DiffTag, TextDiff};

use super::syntax::{Role, Tree};
use crate::place::Code;

/// A change that makes a program better.
#[derive(Clone, Debug, Serialize)]
pub struct Fix {
    /// Whether the program then passes all that `grade` would run.
    pub complete: bool,
    #[serde(skip)]
    extent: Extent,
    /// The whole mended program.
    pub source: String,
    /// In the order of their lines.
    pub edits: Vec<LineEdit>,
}

/// How much a fix mends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Extent {
    Complete,
    /// Every bug, but not a slip in front of them.
    AllButSlips,
    SlipsOnly,
    /// The counterexample and most other small failures, with nothing broken.
    Partial,
}

/// Some lines, and what takes their place.
#[derive(Clone, Debug, Serialize)]
pub struct LineEdit {
    /// The first line of `before`, or else the line above which `after` goes. Counted from 1.
    pub line: usize,
    /// Empty if lines are only added.
    pub before: String,
    /// Empty if lines are only taken out.
    pub after: String,
    /// The function that holds them.
    pub function: Option<String>,
    /// The line that follows, to show where added lines go.
    #[serde(skip)]
    next_line: String,
    /// Whether it only takes out a slip.
    #[serde(skip)]
    pub(crate) is_for_slip: bool,
}

impl Fix {
    pub(super) fn new(original: &Tree, source: &str, extent: Extent, slip_lines: &[usize]) -> Self {
        let [old, new] = [&*original.text, source].map(|text| Vec::from_iter(text.lines()));
        let diff = TextDiff::from_slices(&old, &new);
        let changed =
            diff.ops().iter().map(|op| op.as_tag_tuple()).filter(|op| op.0 != DiffTag::Equal);
        let edit = |(_, gone, added): (_, Range<usize>, Range<usize>)| {
            // Added lines belong to the code above them.
            let line = gone.start + usize::from(!gone.is_empty());
            let holds = |lines: [usize; 2]| (lines[0]..=lines[1]).contains(&line);
            let functions = original.root().all(Role::Function).filter(|it| holds(it.lines()));
            let next_line = old[gone.end..].iter().find(|it| !it.trim().is_empty());
            LineEdit {
                line: gone.start + 1,
                function: functions.filter_map(|it| it.name()).last().map(str::to_owned),
                next_line: next_line.copied().unwrap_or_default().to_owned(),
                is_for_slip: !gone.is_empty() && slip_lines.contains(&line),
                before: old[gone].join("\n"),
                after: new[added].join("\n"),
            }
        };
        let complete = extent == Extent::Complete;
        Self { complete, extent, edits: changed.map(edit).collect(), source: source.to_owned() }
    }

    /// What to tell the author.
    pub fn note(&self, lang: Lang) -> Note {
        let (tone, id) = match self.extent {
            Extent::Complete => (Tone::Good, "fix-complete"),
            Extent::AllButSlips => (Tone::Caution, "fix-all-but-slips"),
            Extent::SlipsOnly => (Tone::Caution, "fix-slips-only"),
            Extent::Partial => (Tone::Caution, "fix-partial"),
        };
        let edits = self.edits.iter().flat_map(|edit| {
            [
                Part::Text(edit.code().in_words(lang).unwrap_or_default()),
                Part::Quote(edit.as_diff()),
            ]
        });
        Note::new(tone, say!(lang, id, count = self.edits.len())).with(edits)
    }
}

impl LineEdit {
    /// Where it is made.
    pub fn code(&self) -> Code {
        Code::at(self.function.clone(), self.line)
    }

    fn as_diff(&self) -> String {
        let context = if self.before.is_empty() { &*self.next_line } else { "" };
        let marked = [('-', &*self.before), ('+', &*self.after), (' ', context)];
        let lines = marked.iter().flat_map(|&(mark, text)| {
            text.lines().map(move |line| (mark, line.replace('\t', "    ")))
        });
        let lines: Vec<_> = lines.collect();
        let indent =
            lines.iter().filter_map(|(_, line)| line.find(|c| c != ' ')).min().unwrap_or(0);
        let shown = |(mark, line): &(char, String)| {
            format!("{mark} {}\n", clipped(line.get(indent..).unwrap_or_default(), 160))
        };
        lines.iter().map(shown).collect()
    }
}
