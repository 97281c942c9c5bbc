//! The tests of a package: the suite, public or private, and then the setter's own.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Context, anyhow, bail, ensure};
use blizzard_core::Case;
use blizzard_gen::suite;

use crate::input::Input;
use crate::terminal::{self, harmless};
use crate::test_files::{self, TestFile};

const GUESSABLE_SEEDS: u64 = 1_000_000;

/// A test as the text of its files.
pub(super) struct Test {
    /// ASCII that any judge takes as a file name. Names sort in the order of the tests.
    pub(super) name: String,
    pub(super) description: String,
    pub(super) input: String,
    pub(super) answer: String,
    pub(super) is_sample: bool,
}

/// A test of the setter's that is official, and whose answer, if it came with one, is right.
pub(super) struct OwnTest {
    file: TestFile,
    case: Case,
    answer: u64,
}

/// The public suite, or the private one of `seed`, which is built only if it catches every mistake.
pub(super) fn suite(seed: Option<u64>) -> anyhow::Result<Vec<Test>> {
    let tests = match seed {
        None => suite::builtin(),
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
            suite::build(seed).map_err(|weak| anyhow!("seed {seed}: {weak}; try another seed"))?
        }
    };
    let as_text = |test: &suite::Test| Test {
        name: test.name().to_owned(),
        description: test.why().to_owned(),
        input: test.case().to_string(),
        answer: format!("{}\n", test.answer()),
        is_sample: test.is_sample(),
    };
    Ok(tests.iter().map(as_text).collect())
}

pub(super) fn read_own(paths: &[PathBuf]) -> anyhow::Result<Vec<OwnTest>> {
    let files = test_files::find_all(paths)?;
    let tests: anyhow::Result<_> = files.into_iter().map(OwnTest::read).collect();
    tests.context("cannot add a test")
}

/// Adds `own` to `tests`, but for any input that is already there: ICPC's tools reject repeats.
pub(super) fn append_own(tests: &mut Vec<Test>, own: Vec<OwnTest>) {
    let mut known: HashMap<_, _> =
        tests.iter().map(|test| (test.input.clone(), test.name.clone())).collect();
    let digits = own.len().to_string().len().max(2);
    let suite_size = tests.len();
    for OwnTest { file, case, answer } in own {
        let input = case.to_string();
        if let Some(twin) = known.get(&input) {
            terminal::note(format_args!("{} is left out: it repeats {twin}", file.input.display()));
            continue;
        }
        let number = tests.len() - suite_size + 1;
        let name = file_name(&format!("own-{number:0digits$}-{}", file.name));
        known.insert(input.clone(), name.clone());
        let untold = || format!("One of the problem setter's own tests: {}.", file.name);
        let description = harmless(file.description().unwrap_or_else(untold));
        let answer = format!("{answer}\n");
        tests.push(Test { name, description, input, answer, is_sample: false });
    }
}

impl OwnTest {
    fn read(file: TestFile) -> anyhow::Result<Self> {
        let input = Input::read(&file.input)?;
        let case = input.case()?;
        if let Err(error) = Case::parse_official(&input.bytes) {
            let name = &input.name;
            ensure!(case.check_official().is_ok(), "{name}: {}", input.fault(&error));
            terminal::note(format_args!("{name}: {error}; the exported copy is put right"));
        }
        let answer = blizzard_reference::answer(&case);
        if let Some((path, given)) = file.answer.as_ref().zip(file.stored_answer()?) {
            ensure!(
                given == answer,
                "{} says {given}, but the answer is {answer}; correct the file, or delete it",
                path.display()
            );
        }
        Ok(Self { file, case, answer })
    }
}

/// The ASCII letters and digits of `text`, in lower case, as words joined by hyphens.
fn file_name(text: &str) -> String {
    const MAX_LENGTH: usize = 48;
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut name = words.collect::<Vec<_>>().join("-").to_ascii_lowercase();
    name.truncate(MAX_LENGTH);
    name.trim_end_matches('-').to_owned()
}
