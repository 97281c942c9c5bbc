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

pub(crate) use self::figures::{FIGURES, Illustration};
pub use self::html::statement_html;
pub(crate) use self::html::{fragment, page};
pub(crate) use self::latex::latex;
use crate::Problem;

pub(crate) struct Statement {
    /// The ISO 639-1 code.
    pub(crate) language: &'static str,
    /// A title, then the [`Parts`], each but the first under a `##` heading.
    source: &'static str,
    pub(crate) words: Words,
}

/// What a page says around the text of the source.
pub(crate) struct Words {
    pub(crate) sample_input: &'static str,
    pub(crate) sample_output: &'static str,
    time_limit: &'static str,
    memory_limit: &'static str,
    /// The heading and the opening of the section.
    subtasks: &'static str,
    /// What follows a number of points.
    points: &'static str,
    whole_problem: &'static str,
}

pub(crate) const ENGLISH: Statement = Statement {
    language: "en",
    source: include_str!("../../assets/statement/en.md"),
    words: Words {
        sample_input: "Sample input",
        sample_output: "Sample output",
        time_limit: "Time limit",
        memory_limit: "Memory limit",
        subtasks: "## Subtasks\n\nA subtask earns its points if every test within its limits is passed.",
        points: " points",
        whole_problem: "no further limits",
    },
};

pub(crate) const KOREAN: Statement = Statement {
    language: "ko",
    source: include_str!("../../assets/statement/ko.md"),
    words: Words {
        sample_input: "예제 입력",
        sample_output: "예제 출력",
        time_limit: "시간 제한",
        memory_limit: "메모리 제한",
        subtasks: "## 서브태스크\n\n각 서브태스크의 제한을 만족하는 테스트를 모두 통과하면 그 점수를 얻는다.",
        points: "점",
        whole_problem: "추가 제한 없음",
    },
};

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

    /// A paragraph of source.
    pub(crate) fn time_limit(&self, problem: &Problem) -> String {
        format!("{}: {} s\n\n", self.words.time_limit, problem.seconds())
    }

    /// A section of source, if the problem has subtasks.
    fn subtasks(&self, problem: &Problem) -> String {
        let Words { subtasks, points, whole_problem, .. } = self.words;
        let item = |subtask: &Subtask| {
            let formulas = subtask.formulas().join("$, $");
            let limits = if formulas.is_empty() { whole_problem } else { &format!("${formulas}$") };
            format!("{}. **{}{points}**: {limits}\n", subtask.number, subtask.points)
        };
        let items: String = problem.subtasks.iter().map(item).collect();
        if items.is_empty() { items } else { format!("{subtasks}\n\n{items}\n") }
    }

    /// The source without its title, and with `samples` in their place.
    fn source_around(&self, problem: &Problem, samples: &str) -> String {
        let Parts { story, input, output, example, credit, .. } = self.parts();
        let (limit, subtasks) = (self.time_limit(problem), self.subtasks(problem));
        format!("{limit}{story}\n\n{input}\n{output}\n{subtasks}{samples}{example}\n{credit}")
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
