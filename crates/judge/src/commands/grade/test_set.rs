//! The tests that programs are graded on.

use std::path::Path;

use blizzard_core::Case;
use blizzard_gen::suite;
use serde::Serialize;

use crate::input::Input;
use crate::judging::clipped;
use crate::terminal::{self, counted};
use crate::test_files;

#[derive(Serialize)]
pub(super) struct Test {
    pub(super) name: String,
    /// Why the test exists, if that is known.
    pub(super) why: Option<String>,
    /// The official form of the text, however the file was saved.
    #[serde(skip)]
    pub(super) input: String,
    #[serde(skip)]
    pub(super) answer: u64,
}

pub(super) fn builtin() -> Vec<Test> {
    let test = |test: suite::Test| Test {
        name: test.name().to_owned(),
        why: Some(test.why().to_owned()),
        input: test.case().to_string(),
        answer: test.answer(),
    };
    suite::builtin().into_iter().map(test).collect()
}

/// The tests at `path`. One that would be unfair to a program is kept, with a warning.
pub(super) fn read(path: &Path) -> anyhow::Result<Vec<Test>> {
    let builtin = suite::builtin();
    let (mut tests, mut unanswered) = (Vec::new(), 0);
    for file in test_files::find(path)? {
        let input = Input::read(&file.input)?;
        let case = input.case()?;
        let stored = file.stored_answer()?;
        unanswered += usize::from(stored.is_none());
        let answer = answer(&input.name, &case, stored);
        let why = file.description().map(|line| clipped(&line, 200));
        let ours = || builtin.iter().find(|test| *test.case() == case).map(|t| t.why().to_owned());
        tests.push(Test {
            name: file.name,
            why: why.or_else(ours),
            input: case.to_string(),
            answer,
        });
    }
    if unanswered > 0 {
        let inputs = counted(unanswered, "input");
        terminal::note(format_args!("no NAME.ans or NAME.out for {inputs}: using our own answers"));
    }
    Ok(tests)
}

fn answer(name: &str, case: &Case, stored: Option<u64>) -> u64 {
    if let Err(reason) = case.check_official() {
        terminal::warning(format_args!("{name} is not official, so not a fair test: {reason}"));
    }
    let right = blizzard_core::solve(case).score();
    if let Some(stored) = stored.filter(|&stored| stored != right) {
        terminal::warning(format_args!(
            "the answer stored for {name} is {stored}, but the rules give {right}; \
             grading by the stored one"
        ));
    }
    stored.unwrap_or(right)
}
