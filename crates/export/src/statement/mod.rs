//! The statement. Each language has one Markdown source, from which its HTML and LaTeX are made.
//!
//! A formula is written in plain Unicode between dollars, as in `$N² − 1$`. Only LaTeX sets it as
//! mathematics; elsewhere it becomes text, because no two judges agree on a notation.

mod figures;
mod html;
mod latex;

use std::fmt;

use blizzard_gen::Subtask;
use blizzard_gen::suite::Test;
use blizzard_messages::{Lang, say};

pub(crate) use self::figures::{FIGURES, Illustration};
pub use self::html::statement_html;
pub(crate) use self::html::{fragment, page};
pub(crate) use self::latex::latex;
use crate::Problem;

pub(crate) struct Statement {
    pub(crate) lang: Lang,
    /// A title, then the [`Parts`], each but the first under a `##` heading.
    source: &'static str,
}

pub(crate) const ENGLISH: Statement =
    Statement { lang: Lang::En, source: include_str!("../../assets/statement/en.md") };
pub(crate) const KOREAN: Statement =
    Statement { lang: Lang::Ko, source: include_str!("../../assets/statement/ko.md") };
pub(crate) const STATEMENTS: [Statement; 2] = [ENGLISH, KOREAN];

/// A statement's source, cut where judges want it cut.
pub(crate) struct Parts {
    pub(crate) title: &'static str,
    pub(crate) story: &'static str,
    pub(crate) input: Section,
    pub(crate) output: Section,
    pub(crate) example: Section,
    pub(crate) credit: Section,
}

#[derive(Clone, Copy)]
pub(crate) struct Section {
    heading: &'static str,
    pub(crate) body: &'static str,
}

impl Statement {
    pub(crate) fn parts(&self) -> Parts {
        let mut sections = self.source.trim_start_matches("# ").split("\n## ").map(Section::read);
        let mut next = || sections.next().flatten().expect("a statement has five sections");
        let Section { heading: title, body: story } = next();
        Parts { title, story, input: next(), output: next(), example: next(), credit: next() }
    }

    /// The statement without its title. `layout` is given each sample with its number, from 1.
    pub(crate) fn markdown(
        &self,
        problem: &Problem,
        layout: impl Fn(usize, &Test) -> String,
        address: impl Fn(&Illustration) -> String,
    ) -> String {
        let samples = (1..).zip(problem.samples()).map(|(number, it)| layout(number, it));
        portable(&self.source_around(problem, &samples.collect::<String>()), address)
    }

    /// The headings of a sample's input and output.
    pub(crate) fn sample_headings(&self, number: usize) -> [String; 2] {
        [
            say!(self.lang, "statement-sample-input", number = number),
            say!(self.lang, "statement-sample-output", number = number),
        ]
    }

    pub(crate) fn time_limit(&self, problem: &Problem) -> String {
        say!(self.lang, "statement-time-limit", seconds = problem.seconds().to_string())
    }

    fn memory_limit(&self, problem: &Problem) -> String {
        say!(self.lang, "statement-memory-limit", mib = problem.memory_mib)
    }

    /// A section of source, if the problem has subtasks.
    fn subtasks(&self, problem: &Problem) -> String {
        if problem.subtasks.is_empty() {
            return String::new();
        }
        let item = |subtask: &Subtask| {
            let points = say!(self.lang, "statement-points", points = subtask.points);
            format!("{}. **{points}**: {}\n", subtask.number, subtask.guarantee().say(self.lang))
        };
        let (heading, rule) =
            (say!(self.lang, "statement-subtasks"), say!(self.lang, "statement-subtasks-rule"));
        let items: String = problem.subtasks.iter().map(item).collect();
        format!("## {heading}\n\n{rule}\n\n{items}\n")
    }

    /// The source without its title, and with `samples` in their place.
    fn source_around(&self, problem: &Problem, samples: &str) -> String {
        let Parts { story, input, output, example, credit, .. } = self.parts();
        let (limit, subtasks) = (self.time_limit(problem), self.subtasks(problem));
        format!("{limit}\n\n{story}\n\n{input}\n{output}\n{subtasks}{samples}{example}\n{credit}")
    }
}

impl Section {
    fn read(text: &'static str) -> Option<Self> {
        text.split_once('\n').map(|(heading, body)| Self { heading, body: body.trim() })
    }
}

/// The section's source, with its heading.
impl fmt::Display for Section {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "## {}\n\n{}", self.heading, self.body)
    }
}

/// Some `source` as any Markdown renderer understands it, with the figures at their `address`.
fn portable(source: &str, address: impl Fn(&Illustration) -> String) -> String {
    let pieces = source.split('$').enumerate().map(|(index, piece)| match index % 2 {
        0 => piece.to_owned(),
        _ => piece.chars().map(formula_character).collect(),
    });
    FIGURES.iter().fold(pieces.collect(), |text, figure| {
        text.replace(&format!("]({})", figure.svg_name()), &format!("]({})", address(figure)))
    })
}

/// Variables are set in italics, and a formula stays on one line.
fn formula_character(character: char) -> String {
    match character {
        'a'..='z' | 'A'..='Z' => format!("*{character}*"),
        ' ' => '\u{A0}'.into(),
        _ => character.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_languages_state_the_same_formulas() {
        let formulas = |statement: Statement| -> std::collections::BTreeSet<_> {
            statement.source.split('$').skip(1).step_by(2).collect()
        };
        assert!(formulas(ENGLISH).contains("3 ≤ N ≤ 49"));
        assert_eq!(formulas(ENGLISH), formulas(KOREAN));
    }

    #[test]
    fn english_latex_is_ascii_so_that_any_engine_sets_it() {
        let problem = Problem::new(Vec::new(), std::time::Duration::from_secs(1), 1);
        let latex = latex(&ENGLISH, &problem.with_subtasks());
        assert!(latex.is_ascii() && latex.contains(r"$3 \le N \le 49$"), "{latex}");
    }
}
