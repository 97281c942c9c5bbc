//! The tests of a package: the suite, any further tests, and then the setter's own.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use blizzard_core::Case;
use blizzard_core::limits::MIN_SIZE;
use blizzard_gen::suite::{self, PUBLIC_SEED, Test};
use blizzard_messages::message;

use super::names::renamed;
use crate::private_suite;
use crate::terminal;
use crate::test_files::{self, TestFile};

/// What the name of each of the setter's own tests starts with.
const OWN: &str = "own-";

#[derive(clap::Args)]
#[group(id = "test_flags")]
pub(super) struct Args {
    /// Use the built-in suite, whose answers anyone can read
    #[arg(long, conflicts_with = "seed")]
    public: bool,
    /// Build the private suite of this seed; keep it secret [default: a new one, which is printed]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many tests, besides your own: 48 to 1,000. Each covers situations that the others lack [default: 48]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u16).range(48..=1000))]
    count: Option<u16>,
    /// Add your own tests: input files, or folders or zips of them. They are validated first
    #[arg(long, value_name = "PATH", num_args = 1..)]
    add_tests: Vec<PathBuf>,
}

/// Where the tests that are not the setter's own come from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    Public,
    Private {
        seed: u64,
    },
    /// The earlier export, and perhaps some further tests.
    Kept {
        added: usize,
    },
}

pub(super) struct TestSet {
    pub(super) all: Vec<Test>,
    pub(super) origin: Origin,
}

impl TestSet {
    pub(super) fn kept(all: Vec<Test>) -> Self {
        Self { all, origin: Origin::Kept { added: 0 } }
    }

    pub(super) fn is_kept(&self) -> bool {
        matches!(self.origin, Origin::Kept { .. })
    }

    pub(super) fn own_count(&self) -> usize {
        self.all.iter().filter(|test| is_own(test)).count()
    }

    /// How many tests other than the samples anyone can read. So few inputs have N = 3 that those
    /// alone may be the same by chance, and then they do not count.
    pub(super) fn public_count(&self) -> usize {
        let public = suite::builtin();
        let secret = self.all.iter().filter(|test| !test.is_sample()).map(Test::case);
        let known: Vec<_> =
            secret.filter(|&case| public.iter().any(|it| it.case() == case)).collect();
        if known.iter().all(|case| case.board().size() == MIN_SIZE) { 0 } else { known.len() }
    }
}

impl Args {
    pub(super) fn are_unasked(&self) -> bool {
        !self.public && self.seed.is_none() && self.count.is_none() && self.add_tests.is_empty()
    }

    /// The tests that the flags ask for. What they leave open stays as in the `earlier` tests.
    pub(super) fn choose(&self, earlier: &[Test]) -> anyhow::Result<TestSet> {
        let files = test_files::find_all(&self.add_tests)?;
        let added: anyhow::Result<Vec<_>> = files.iter().map(read_checked).collect();
        let added = added.context("cannot add a test")?;

        let (own, kept): (Vec<_>, Vec<_>) = earlier.iter().cloned().partition(is_own);
        let count = self.count.map_or(kept.len(), usize::from);
        let (mut all, seed, origin) = match self.seed {
            _ if self.public => (suite::builtin(), PUBLIC_SEED, Origin::Public),
            Some(seed) => (private_suite::of(seed)?, seed, Origin::Private { seed }),
            None if kept.is_empty() => {
                let (tests, seed) = private_suite::draw()?;
                (tests, seed, Origin::Private { seed })
            }
            None => {
                let added = count.saturating_sub(kept.len());
                (kept, private_suite::secret_seed(), Origin::Kept { added })
            }
        };
        if let Some(lacking @ 1..) = count.checked_sub(all.len()) {
            let bar = terminal::progress(lacking as u64);
            all.extend(suite::further(&all, seed).take(lacking).inspect(|_| bar.inc(1)));
        } else if self.count.is_some() {
            all.truncate(count);
        }
        let digits = (own.len() + added.len()).to_string().len().max(2);
        all.extend(own);
        files.iter().zip(added).for_each(|(file, test)| append_own(&mut all, file, &test, digits));
        Ok(TestSet { all, origin })
    }
}

fn is_own(test: &Test) -> bool {
    test.name().starts_with(OWN)
}

/// Adds `test` unless its input is already there: ICPC's tools reject repeats.
fn append_own(tests: &mut Vec<Test>, file: &TestFile, test: &Test, digits: usize) {
    if let Some(twin) = tests.iter().find(|known| known.case() == test.case()) {
        let path = file.input.location.display();
        return terminal::note(format_args!("{path} is left out: it repeats {}", twin.name()));
    }
    let number = 1 + tests.iter().filter(|test| is_own(test)).count();
    let why = match test.why() {
        Some(why) => why.to_string(),
        None => message!("why-own", name = test.name()).to_string(),
    };
    tests.push(renamed(test, &format!("{OWN}{number:0digits$}-{}", test.name()), &why));
}

/// A test that is official, and whose answer file, if it has one, is right.
pub(super) fn read_checked(file: &TestFile) -> anyhow::Result<Test> {
    let (input, test) = file.load()?;
    if let Err(error) = Case::parse_official(&input.bytes) {
        let name = &input.name;
        ensure!(test.case().check_official().is_ok(), "{name}: {}", input.fault(&error));
        terminal::note(format_args!("{name}: {error}; the exported copy is put right"));
    }
    file.check_answer(&test)?;
    Ok(test)
}
