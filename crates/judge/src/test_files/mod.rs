//! Finding and reading the tests that a user keeps in a folder or a zip, in any common layout.

mod layout;
mod reasons;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use blizzard_check::input::unofficial;
use blizzard_export::REASONS;
use blizzard_gen::suite::{self, Test};
use blizzard_messages::text::clipped;
use blizzard_messages::{message, say};

use crate::input::{Input, is_stdin};
use crate::terminal::{self, lang};
use crate::tree::{self, Entry, Filter, Kind, Quota};

/// The folders in which ICPC and Polygon packages keep what tests their validators.
const NOT_TESTS: [&str; 6] = [
    "invalid_input",
    "invalid_answer",
    "invalid_output",
    "valid_output",
    "validator-tests",
    "checker-tests",
];

const FILTER: Filter = Filter {
    skips: |name| name != REASONS && tree::is_litter(name) || NOT_TESTS.contains(&name),
    link_depth: usize::MAX,
};

/// An input, and the answer that goes with it.
pub(crate) struct TestFile {
    /// The input's path below the folder or the archive that was given, without its extension.
    pub(crate) name: String,
    pub(crate) input: Entry,
    pub(crate) answer: Option<Entry>,
    why: String,
}

/// The tests at `path`, to run programs on. Nobody is marked by a test that we know is wrong.
pub(crate) fn read(path: &Path) -> anyhow::Result<Vec<Test>> {
    let (files, builtin) = (find(path)?, suite::builtin());
    let mut tests = Vec::new();
    for file in &files {
        let (Input { name, .. }, test) = file.load()?;
        if let Err(reason) = test.case().check_official() {
            bail!(message!("tests-unofficial", name = name, reason = unofficial(reason)));
        }
        file.check_answer(&test)?;
        // A private suite has the names and the reasons of the public one.
        let is_twin = |ours: &&Test| ours.case() == test.case() || name_of(&test) == ours.name();
        let ours = builtin.iter().find(is_twin).and_then(Test::why);
        let test =
            Test::new(test.name(), &clipped(&file.why, 200), test.case().clone(), test.answer());
        // Ours can be said in any language, but words that the teacher changed stay.
        tests.push(match ours.filter(|why| file.why.is_empty() || file.why == why.to_string()) {
            Some(why) => test.because(why.clone()),
            None => test,
        });
    }
    let unanswered = files.iter().filter(|file| file.answer.is_none()).count();
    if unanswered > 0 {
        terminal::note(say!(lang(), "tests-unanswered", count = unanswered));
    }
    Ok(tests)
}

fn name_of(test: &Test) -> &str {
    test.name().rsplit('/').next().unwrap_or_default()
}

/// The tests at each of `paths`.
pub(crate) fn find_all(paths: &[PathBuf]) -> anyhow::Result<Vec<TestFile>> {
    let found: anyhow::Result<Vec<_>> = paths.iter().map(|path| find(path)).collect();
    Ok(found?.into_iter().flatten().collect())
}

/// The tests in the folder or the zip at `path`, in natural order, or the one test that a file is.
/// Never empty: checking nothing is not a pass.
pub(crate) fn find(path: &Path) -> anyhow::Result<Vec<TestFile>> {
    let given = Entry::at(path);
    if !path.is_dir() && !given.is_archive() {
        return lone(&given).map(|test| vec![test]);
    }
    let (mut entries, mut quota) = (tree::list(path, FILTER)?, Quota::default());
    for Entry { kind, location, .. } in &entries {
        if let Kind::Unreadable(why) = kind {
            let path = location.to_string_lossy();
            bail!(message!("entry-unreadable", path = path, cause = why.clone()));
        }
    }
    let mut tests = layout::pair(&entries);
    // Beside loose tests an archive is a backup. Alone it is the tests, as in a DMOJ problem.
    if tests.is_empty() {
        entries = quota.open_archives(entries, FILTER)?;
        tests = layout::pair(&entries);
    }
    let used: Vec<_> = tests.iter().flat_map(|it| it.answer.iter().chain([&it.input])).collect();
    used.iter().try_for_each(|entry| quota.spend_on(entry))?;
    mention_unused(&entries, &used);
    ensure!(!tests.is_empty(), message!("tests-none", path = path.to_string_lossy()));
    reasons::attach(&mut tests, &entries);
    Ok(tests)
}

fn lone(input: &Entry) -> anyhow::Result<TestFile> {
    let (name, _) = layout::split_extension(&input.path);
    ensure!(
        !input.is_other_archive(),
        message!("tests-not-zip", path = input.location.to_string_lossy())
    );
    let folder = input.location.with_file_name(".").read_dir().into_iter().flatten().flatten();
    let beside = folder.map(|file| Entry::at(&input.location.with_file_name(file.file_name())));
    let is_kin = |it: &Entry| {
        it.path != input.path && layout::are_akin(&it.path, &input.path) && it.location.is_file()
    };
    // Named by the user, it is an input whatever it is called.
    let mut entries = vec![Entry { path: format!("{name}.in"), ..input.clone() }];
    entries.extend(beside.filter(|it| !is_stdin(&input.location) && is_kin(it)));
    let mut tests = layout::pair(&entries);
    reasons::attach(&mut tests, &entries);
    Ok(tests.swap_remove(0))
}

/// Warns of whatever may have been meant as part of a test.
fn mention_unused(entries: &[Entry], used: &[&Entry]) {
    const SHOWN: usize = 8;
    let used: HashSet<_> = used.iter().map(|entry| &entry.location).collect();
    let unused = entries.iter().filter(|entry| !used.contains(&entry.location));
    let mut warnings = unused.filter_map(|entry| {
        let why = match &entry.kind {
            Kind::Unusable(why) => why.clone(),
            Kind::Folder => return None,
            _ if entry.is_archive() => message!("tests-beside-loose"),
            _ => layout::why_unused(entry)?,
        };
        Some(say!(lang(), "tests-unused", path = entry.location.to_string_lossy(), why = why))
    });
    warnings.by_ref().take(SHOWN).for_each(terminal::warning);
    if let more @ 1.. = warnings.count() {
        terminal::warning(say!(lang(), "tests-unused-more", count = more));
    }
}

impl TestFile {
    fn new(name: &str, input: &Entry, answer: Option<&Entry>) -> Self {
        let (input, answer) = (input.clone(), answer.cloned());
        Self { name: name.to_owned(), input, answer, why: String::new() }
    }

    /// The input as it was saved, and the test. Without an answer file, the solver answers.
    pub(crate) fn load(&self) -> anyhow::Result<(Input, Test)> {
        let input = self.input.read()?;
        let case = input.case()?;
        let answer = self.stored_answer()?.unwrap_or_else(|| blizzard_core::solve(&case).score());
        Ok((input, Test::new(&self.name, &self.why, case, answer)))
    }

    /// Fails unless the answer of `test`, which was [loaded](Self::load) from here, is right.
    pub(crate) fn check_answer(&self, test: &Test) -> anyhow::Result<()> {
        let (stored, right) = (test.answer(), blizzard_reference::answer(test.case()));
        let name = self.answer.as_ref().unwrap_or(&self.input).location.to_string_lossy();
        let [stored, right] = [stored, right].map(|answer| answer.to_string());
        ensure!(
            stored == right,
            message!("tests-wrong-answer", name = name, stored = stored, right = right)
        );
        Ok(())
    }

    /// The number in the answer file, if there is such a file.
    pub(crate) fn stored_answer(&self) -> anyhow::Result<Option<u64>> {
        self.answer.as_ref().map(|file| file.read()?.answer()).transpose()
    }
}
