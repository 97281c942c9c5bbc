//! Finding and reading the tests that a user keeps on disk.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use blizzard_core::decode;
use blizzard_gen::suite::{self, Test};
use blizzard_messages::text::{clipped, counted};
use walkdir::{DirEntry, WalkDir};

use crate::input::{Input, is_stdin};
use crate::terminal;

/// `NAME.in`, and the answer beside it.
pub(crate) struct TestFile {
    /// The path below the folder that was given, without `.in`.
    pub(crate) name: String,
    pub(crate) input: PathBuf,
    /// `NAME.ans`, or else `NAME.out`.
    pub(crate) answer: Option<PathBuf>,
}

/// The tests at `path`, to run programs on. One that would be unfair is kept, with a warning.
pub(crate) fn read(path: &Path) -> anyhow::Result<Vec<Test>> {
    let (files, builtin) = (find(path)?, suite::builtin());
    let mut tests = Vec::new();
    for file in &files {
        let (Input { name, .. }, test) = file.load()?;
        if let Err(reason) = test.case().check_official() {
            terminal::warning(format_args!("{name} is not official, so not a fair test: {reason}"));
        }
        let (stored, right) = (test.answer(), blizzard_core::solve(test.case()).score());
        if stored != right {
            terminal::warning(format_args!(
                "the answer stored for {name} is {stored}, but the rules give {right}; \
                 grading by the stored one"
            ));
        }
        let ours = builtin.iter().find(|ours| test.why().is_empty() && ours.case() == test.case());
        let why = clipped(ours.unwrap_or(&test).why(), 200);
        tests.push(Test::new(test.name(), why, test.case().clone(), stored));
    }
    let unanswered = files.iter().filter(|file| file.answer.is_none()).count();
    if unanswered > 0 {
        let inputs = counted(unanswered, "input");
        terminal::note(format_args!("no NAME.ans or NAME.out for {inputs}: using our own answers"));
    }
    Ok(tests)
}

/// The tests at each of `paths`.
pub(crate) fn find_all(paths: &[PathBuf]) -> anyhow::Result<Vec<TestFile>> {
    let found: anyhow::Result<Vec<_>> = paths.iter().map(|path| find(path)).collect();
    Ok(found?.into_iter().flatten().collect())
}

/// The tests in and below the folder `path`, in natural order, or the one test that a file is.
/// Never empty: checking nothing is not a pass.
pub(crate) fn find(path: &Path) -> anyhow::Result<Vec<TestFile>> {
    if !path.is_dir() {
        return Ok(vec![TestFile::new(path, path.parent().unwrap_or(path))]);
    }
    let walk = WalkDir::new(path).follow_links(true).sort_by_key(natural_order);
    let mut tests = Vec::new();
    for entry in walk.into_iter().filter_entry(may_hold_tests) {
        // A dangling link, such as an editor's lock, is an error before any filter sees it.
        if entry
            .as_ref()
            .is_err_and(|error| error.depth() > 0 && error.path().is_some_and(is_hidden))
        {
            continue;
        }
        let entry = entry.with_context(|| format!("cannot search {}", path.display()))?;
        let is_input = entry.path().extension().is_some_and(|end| end.eq_ignore_ascii_case("in"));
        if is_input && entry.file_type().is_file() {
            tests.push(TestFile::new(entry.path(), path));
        }
    }
    ensure!(!tests.is_empty(), "{} holds no tests; they are named NAME.in", path.display());
    Ok(tests)
}

impl TestFile {
    /// The input as it was saved, and the test. Without an answer file, the solver answers.
    pub(crate) fn load(&self) -> anyhow::Result<(Input, Test)> {
        let input = Input::read(&self.input)?;
        let case = input.case()?;
        let answer = self.stored_answer()?.unwrap_or_else(|| blizzard_core::solve(&case).score());
        Ok((input, Test::new(&self.name, self.description().unwrap_or_default(), case, answer)))
    }

    /// The number in the answer file, if there is such a file.
    pub(crate) fn stored_answer(&self) -> anyhow::Result<Option<u64>> {
        self.answer.as_deref().map(|path| Input::read(path)?.answer()).transpose()
    }

    /// The first line of `NAME.desc`, in which ICPC packages keep a test's reason.
    fn description(&self) -> Option<String> {
        let path = Some(self.input.with_extension("desc")).filter(|path| path.is_file())?;
        Some(decode(&Input::read(&path).ok()?.bytes).lines().next()?.to_owned())
    }

    fn new(input: &Path, folder: &Path) -> Self {
        let mut answers = ["ans", "out", "ANS", "OUT"].into_iter().map(|e| input.with_extension(e));
        Self {
            name: input
                .strip_prefix(folder)
                .unwrap_or(input)
                .with_extension("")
                .display()
                .to_string(),
            input: input.to_owned(),
            answer: answers.find(|answer| !is_stdin(input) && answer != input && answer.is_file()),
        }
    }
}

/// Passes over hidden files, such as macOS's `._1.in`, and what ICPC packages keep to test validators.
fn may_hold_tests(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let tests_a_validator =
        matches!(&*name, "invalid_input" | "invalid_answer" | "invalid_output" | "valid_output");
    entry.depth() == 0 || !(is_hidden(entry.path()) || tests_a_validator)
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// Puts `2.in` before `10.in`.
fn natural_order(entry: &DirEntry) -> Vec<String> {
    let name = entry.file_name().to_string_lossy();
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| match String::from_utf8_lossy(run) {
        digits if run[0].is_ascii_digit() => format!("{digits:0>20}"),
        other => other.into_owned(),
    })
    .collect()
}
