//! The tests of a package: the suite, public or private, and then the setter's own.

use std::path::PathBuf;

use anyhow::{Context, anyhow, bail, ensure};
use blizzard_core::Case;
use blizzard_gen::suite::{self, Test};
use blizzard_messages::text::{counted, harmless};

use crate::terminal;
use crate::test_files::{self, TestFile};

const GUESSABLE_SEEDS: u64 = 1_000_000;

/// The public suite, or the private one of `seed`, which is built only if it catches every mistake.
pub(super) fn suite(seed: Option<u64>) -> anyhow::Result<Vec<Test>> {
    match seed {
        None => Ok(suite::builtin()),
        Some(suite::PUBLIC_SEED) => {
            bail!("seed {} gives the public suite; choose a secret one", suite::PUBLIC_SEED)
        }
        Some(seed) => {
            if seed < GUESSABLE_SEEDS {
                terminal::warning(format_args!(
                    "whoever guesses seed {seed} can rebuild the suite; ten random digits are safer"
                ));
            }
            terminal::note("searching for the private suite, which takes some seconds");
            suite::build(seed).map_err(|weak| anyhow!("seed {seed}: {weak}; try another seed"))
        }
    }
}

/// The setter's tests, if they are official and any answers that came with them are right.
pub(super) fn read_own(paths: &[PathBuf]) -> anyhow::Result<Vec<(PathBuf, Test)>> {
    let files = test_files::find_all(paths)?;
    let tests: anyhow::Result<_> = files.iter().map(read_checked).collect();
    tests.context("cannot add a test")
}

/// `audit --out` fills a set with public tests, which a private suite is meant to be without.
pub(super) fn warn_of_public(own: &[(PathBuf, Test)]) {
    let public = suite::builtin();
    let mut known = own.iter().filter(|(_, own)| public.iter().any(|it| it.case() == own.case()));
    if let Some((first, _)) = known.next() {
        terminal::warning(format_args!(
            "anyone can read {} of yours in the public suite, such as {}",
            counted(1 + known.count(), "test"),
            first.display()
        ));
    }
}

/// Adds `own` to `tests`, but for any input that is already there: ICPC's tools reject repeats.
pub(super) fn append_own(tests: &mut Vec<Test>, own: Vec<(PathBuf, Test)>) {
    let digits = own.len().to_string().len().max(2);
    let suite_size = tests.len();
    for (path, test) in own {
        if let Some(twin) = tests.iter().find(|known| known.case() == test.case()) {
            terminal::note(format_args!(
                "{} is left out: it repeats {}",
                path.display(),
                twin.name()
            ));
            continue;
        }
        let number = tests.len() - suite_size + 1;
        let name = file_name(&format!("own-{number:0digits$}-{}", test.name()));
        let why = match test.why() {
            None => format!("One of the problem setter's own tests: {}.", test.name()),
            Some(told) => told.to_string(),
        };
        tests.push(Test::new(name, &harmless(why), test.case().clone(), test.answer()));
    }
}

fn read_checked(file: &TestFile) -> anyhow::Result<(PathBuf, Test)> {
    let (input, test) = file.load()?;
    if let Err(error) = Case::parse_official(&input.bytes) {
        let name = &input.name;
        ensure!(test.case().check_official().is_ok(), "{name}: {}", input.fault(&error));
        terminal::note(format_args!("{name}: {error}; the exported copy is put right"));
    }
    let (given, answer) = (test.answer(), blizzard_reference::answer(test.case()));
    ensure!(
        given == answer,
        "{} says {given}, but the answer is {answer}; correct the file, or delete it",
        file.answer.as_ref().unwrap_or(&file.input).location.display()
    );
    Ok((file.input.location.clone(), test))
}

/// The ASCII letters and digits of `text`, in lower case, as words joined by hyphens.
fn file_name(text: &str) -> String {
    const MAX_LENGTH: usize = 48;
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut name = words.collect::<Vec<_>>().join("-").to_ascii_lowercase();
    name.truncate(MAX_LENGTH);
    name.trim_end_matches('-').to_owned()
}
