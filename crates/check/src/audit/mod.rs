//! Auditing: how strong a set of tests is.

mod catchers;
mod extremes;

use std::collections::HashMap;

use blizzard_core::{Case, decode};
use blizzard_gen::suite::Test;
use blizzard_gen::{Boundary, Combinations, Coverage, Exposure, Mistake, Situation, Subtask};
use blizzard_messages::Message;
use serde::{Serialize, Serializer};
use serde_json::json;

/// What an audit finds in a set of tests.
#[derive(Serialize)]
pub struct Audit {
    /// The verdict on the set.
    pub strength: Strength,
    /// How many tests it has.
    pub test_count: usize,
    /// Inputs that a validator would refuse.
    pub unofficial: Vec<Remark>,
    /// Answers by which a judge would give a wrong verdict.
    pub wrong_answers: Vec<Remark>,
    /// The tests that have no answer.
    pub missing_answers: Vec<String>,
    /// The tests that repeat an earlier one.
    pub duplicates: Vec<Remark>,
    /// The extremes that no test reaches.
    pub limits_not_reached: Vec<&'static str>,
    /// The boundaries on which no answer depends.
    pub boundaries_not_reached: Vec<&'static str>,
    /// How many situations there are.
    pub situation_count: usize,
    /// Those in which a slightly wrong board could go unseen.
    #[serde(serialize_with = "in_words")]
    pub situations_not_covered: Vec<&'static Situation>,
    /// How many combinations of two situations are covered. There is no end to reach, but of two
    /// strong sets the one with more is the stronger.
    pub combinations_covered: usize,
    /// The numbers of the subtasks whose own tests prove too little, so that they need every test.
    pub subtasks_not_tested: Vec<usize>,
    /// Every known mistake.
    pub mistakes: Vec<Caught>,
    /// Where the caller has saved the [`catchers`](Self::catchers).
    pub written: Vec<String>,
    #[serde(skip)]
    coverage: Coverage,
}

/// The verdict on a set of tests.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Strength {
    /// Some mistake is not caught.
    Weak,
    /// Every mistake is caught, but a judge would refuse some file, or give a wrong verdict by it.
    Faulty,
    /// Some limit, boundary, situation or subtask has no test.
    Fair,
    /// Nothing is lacking.
    Strong,
}

/// What is wrong with one test.
#[derive(Serialize)]
pub struct Remark {
    /// Its name.
    pub test: String,
    /// The fault, in words.
    pub cause: String,
}

/// How well a mistake is caught.
#[derive(Serialize)]
pub struct Caught {
    /// Its name.
    pub name: &'static str,
    /// What goes wrong.
    pub explanation: Message,
    /// How many tests catch it.
    pub caught_by: usize,
}

/// The bytes of an answer file, and the number in it or why there is none.
pub type AnswerFile = (Vec<u8>, Result<u64, String>);

/// One test, looked at by itself.
#[derive(Default)]
pub struct Examined {
    name: String,
    unofficial: Option<String>,
    has_answer: bool,
    wrong_answer: Option<String>,
    /// The case, if it is fair to a contestant. Only then does it count towards the set's strength.
    fair: Option<Case>,
    mistakes: Vec<&'static str>,
    boundaries: Vec<&'static str>,
    limits: Vec<&'static str>,
    coverage: Coverage,
    exposure: Exposure,
}

impl Examined {
    /// A test as we would write its files.
    pub fn of(test: &Test) -> Self {
        let answer = (test.answer().to_string().into(), Ok(test.answer()));
        Self::file(test.name(), test.case().to_string().as_bytes(), Some(&answer))
    }

    /// A test as its files are.
    pub fn file(name: &str, input: &[u8], answer: Option<&AnswerFile>) -> Self {
        let case: Option<Case> = decode(input).parse().ok();
        let wrong_answer = case.as_ref().zip(answer).and_then(|(case, file)| fault_in(file, case));
        let mut examined = Self {
            name: name.to_owned(),
            unofficial: Case::parse_official(input).err().map(|error| error.to_string()),
            has_answer: answer.is_some(),
            wrong_answer,
            fair: case.filter(|case| case.check_official().is_ok()),
            ..Self::default()
        };
        if let Some(case) = &examined.fair {
            let mistakes = Mistake::all().iter().filter(|mistake| mistake.is_caught_by(case));
            let boundaries = Boundary::all().iter().filter(|edge| edge.reaches_answer_of(case));
            examined.mistakes = mistakes.map(Mistake::name).collect();
            examined.boundaries = boundaries.map(Boundary::name).collect();
            examined.limits = extremes::reached_by(case);
            examined.coverage = Coverage::of(case);
            examined.exposure = Exposure::of(case);
        }
        examined
    }

    fn remark(&self, cause: Option<&String>) -> Option<Remark> {
        Some(Remark { test: self.name.clone(), cause: cause?.clone() })
    }
}

/// What is wrong with a file as the answer to `case`.
fn fault_in((bytes, number): &AnswerFile, case: &Case) -> Option<String> {
    let right = blizzard_core::solve(case).score();
    match number.clone() {
        Ok(_) if bytes.trim_ascii() == right.to_string().as_bytes() => None,
        Ok(stored) if stored == right => Some(format!(
            "the number is right, but a judge compares bytes; save just `{right}`, in plain ASCII"
        )),
        Ok(stored) => Some(format!("the stored answer is {stored}, but the right one is {right}")),
        Err(error) => Some(error),
    }
}

fn in_words<S: Serializer>(situations: &[&Situation], to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(
        situations.iter().map(|it| json!({ "name": it.name(), "description": it.to_string() })),
    )
}

impl Audit {
    /// Weighs the `tests` together.
    pub fn of(tests: &[Examined]) -> Self {
        let mut first_with = HashMap::new();
        let (mut distinct, mut duplicates) = (Vec::new(), Vec::new());
        for test in tests {
            let Some(case) = &test.fair else { continue };
            match first_with.get(case) {
                Some(first) => {
                    duplicates.extend(test.remark(Some(&format!("the same case as {first}"))));
                }
                None => {
                    first_with.insert(case, &test.name);
                    distinct.push(test);
                }
            }
        }
        let count = |name, list: fn(&Examined) -> &[&str]| {
            distinct.iter().filter(|test| list(test).contains(&name)).count()
        };
        let caught = |mistake: &Mistake| Caught {
            name: mistake.name(),
            explanation: mistake.description(),
            caught_by: count(mistake.name(), |test| &test.mistakes),
        };
        let coverage: Coverage = distinct.iter().map(|test| &test.coverage).sum();
        let mut combinations = Combinations::default();
        let untested = Subtask::ALL.into_iter().filter(|subtask| {
            !subtask.needs_every_rule(distinct.iter().filter_map(|test| test.fair.as_ref()))
        });
        let audit = Self {
            strength: Strength::Weak,
            test_count: tests.len(),
            unofficial: tests
                .iter()
                .filter_map(|test| test.remark(test.unofficial.as_ref()))
                .collect(),
            wrong_answers: tests
                .iter()
                .filter_map(|test| test.remark(test.wrong_answer.as_ref()))
                .collect(),
            missing_answers: tests
                .iter()
                .filter(|test| !test.has_answer)
                .map(|test| test.name.clone())
                .collect(),
            duplicates,
            limits_not_reached: extremes::all()
                .filter(|name| count(name, |test| &test.limits) == 0)
                .collect(),
            boundaries_not_reached: (Boundary::all().iter().map(Boundary::name))
                .filter(|name| count(name, |test| &test.boundaries) == 0)
                .collect(),
            mistakes: Mistake::all().iter().map(caught).collect(),
            situation_count: Situation::all().len(),
            situations_not_covered: coverage.uncovered().collect(),
            combinations_covered: distinct.iter().map(|it| combinations.add(&it.exposure)).sum(),
            subtasks_not_tested: untested.map(|subtask| subtask.number).collect(),
            written: Vec::new(),
            coverage,
        };
        Self { strength: audit.weigh(), ..audit }
    }

    fn weigh(&self) -> Strength {
        if self.survivors().next().is_some() {
            Strength::Weak
        } else if self.has_bad_files() {
            Strength::Faulty
        } else if self.lacks_tests() {
            Strength::Fair
        } else {
            Strength::Strong
        }
    }

    /// Whether more tests would make the verdict better.
    pub fn lacks_tests(&self) -> bool {
        self.survivors().next().is_some()
            || !(self.limits_not_reached.is_empty()
                && self.boundaries_not_reached.is_empty()
                && self.situations_not_covered.is_empty()
                && self.subtasks_not_tested.is_empty())
    }

    /// The mistakes that no test catches.
    pub fn survivors(&self) -> impl Iterator<Item = &'static Mistake> {
        let counts = Mistake::all().iter().zip(&self.mistakes);
        counts.filter(|(_, caught)| caught.caught_by == 0).map(|(mistake, _)| mistake)
    }

    /// Whether a judge would refuse some file, or give a wrong verdict by it.
    pub fn has_bad_files(&self) -> bool {
        !(self.unofficial.is_empty()
            && self.wrong_answers.is_empty()
            && self.missing_answers.is_empty())
    }
}
