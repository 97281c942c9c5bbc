//! What an audit finds in each test, and in the set as a whole.

use std::collections::HashMap;

use blizzard_core::{Case, decode};
use blizzard_gen::suite::Test;
use blizzard_gen::{Boundary, Mistake};
use serde::Serialize;

use super::limits;
use crate::input::Input;
use crate::report::{Report, Status};

#[derive(Serialize)]
pub(super) struct Audit {
    pub(super) strength: Strength,
    pub(super) test_count: usize,
    pub(super) unofficial: Vec<Remark>,
    pub(super) wrong_answers: Vec<Remark>,
    pub(super) missing_answers: Vec<String>,
    pub(super) duplicates: Vec<Remark>,
    pub(super) limits_not_reached: Vec<&'static str>,
    /// Those on which no answer depends.
    pub(super) boundaries_not_reached: Vec<&'static str>,
    pub(super) mistakes: Vec<Caught>,
    pub(super) written: Vec<String>,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Strength {
    /// Some mistake is not caught.
    Weak,
    /// Every mistake is caught, but a judge would refuse some file, or give a wrong verdict by it.
    Faulty,
    /// Some limit or boundary is not reached.
    Fair,
    Strong,
}

#[derive(Serialize)]
pub(super) struct Remark {
    pub(super) test: String,
    pub(super) cause: String,
}

#[derive(Serialize)]
pub(super) struct Caught {
    pub(super) name: &'static str,
    pub(super) explanation: &'static str,
    /// How many tests catch it.
    pub(super) caught_by: usize,
}

/// One test, looked at by itself.
#[derive(Default)]
pub(super) struct Examined {
    name: String,
    unofficial: Option<String>,
    has_answer: bool,
    wrong_answer: Option<String>,
    /// The case, if it is fair to a contestant. Only then does it count towards the set's strength.
    fair: Option<Case>,
    mistakes: Vec<&'static str>,
    boundaries: Vec<&'static str>,
    limits: Vec<&'static str>,
}

impl Examined {
    pub(super) fn builtin(test: &Test) -> Self {
        let text = |text: String| Input { name: test.name().to_owned(), bytes: text.into() };
        Self::file(
            test.name(),
            &text(test.case().to_string()),
            Some(&text(test.answer().to_string())),
        )
    }

    pub(super) fn file(name: &str, input: &Input, answer: Option<&Input>) -> Self {
        let case: Option<Case> = decode(&input.bytes).parse().ok();
        let wrong_answer = case.as_ref().zip(answer).and_then(|(case, file)| fault_in(file, case));
        let mut examined = Self {
            name: name.to_owned(),
            unofficial: Case::parse_official(&input.bytes).err().map(|error| error.to_string()),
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
            examined.limits = limits::reached_by(case);
        }
        examined
    }

    fn remark(&self, cause: Option<&String>) -> Option<Remark> {
        Some(Remark { test: self.name.clone(), cause: cause?.clone() })
    }
}

/// What is wrong with `file` as the answer to `case`.
fn fault_in(file: &Input, case: &Case) -> Option<String> {
    let right = blizzard_core::solve(case).score();
    match file.answer() {
        Ok(_) if file.bytes.trim_ascii() == right.to_string().as_bytes() => None,
        Ok(stored) if stored == right => Some(format!(
            "the number is right, but a judge compares bytes; save just `{right}`, in plain ASCII"
        )),
        Ok(stored) => Some(format!("the stored answer is {stored}, but the right one is {right}")),
        Err(error) => Some(error.to_string()),
    }
}

impl Audit {
    pub(super) fn of(tests: &[Examined]) -> Self {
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
            explanation: mistake.explanation(),
            caught_by: count(mistake.name(), |test| &test.mistakes),
        };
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
            limits_not_reached: limits::all()
                .filter(|name| count(name, |test| &test.limits) == 0)
                .collect(),
            boundaries_not_reached: (Boundary::all().iter().map(Boundary::name))
                .filter(|name| count(name, |test| &test.boundaries) == 0)
                .collect(),
            mistakes: Mistake::all().iter().map(caught).collect(),
            written: Vec::new(),
        };
        Self { strength: audit.weigh(), ..audit }
    }

    fn weigh(&self) -> Strength {
        if self.survivors().next().is_some() {
            Strength::Weak
        } else if self.has_bad_files() {
            Strength::Faulty
        } else if self.limits_not_reached.is_empty() && self.boundaries_not_reached.is_empty() {
            Strength::Strong
        } else {
            Strength::Fair
        }
    }

    pub(super) fn survivors(&self) -> impl Iterator<Item = &'static Mistake> {
        let counts = Mistake::all().iter().zip(&self.mistakes);
        counts.filter(|(_, caught)| caught.caught_by == 0).map(|(mistake, _)| mistake)
    }

    pub(super) fn has_bad_files(&self) -> bool {
        !(self.unofficial.is_empty()
            && self.wrong_answers.is_empty()
            && self.missing_answers.is_empty())
    }
}

impl Report for Audit {
    fn status(&self) -> Status {
        Status::finding_if(matches!(self.strength, Strength::Weak | Strength::Faulty))
    }
}
