//! The export that `--force` finds at its path, and what a new one would cost it.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::time::Duration;

use anyhow::ensure;
use blizzard_export::{Files, Format};
use blizzard_gen::suite::{self, Test};
use blizzard_messages::text::counted;
use uuid::Uuid;

use super::{names, test_set};
use crate::handed_in::listed;
use crate::test_files::{self, TestFile};

/// An export as it is now. The files that the user added are no part of it, and always stay.
#[derive(Clone, PartialEq)]
pub(super) struct Package {
    pub(super) files: Files,
    /// The files that the user edited or deleted, each with the fingerprint of what an export wrote there.
    pub(super) edits: BTreeMap<String, Uuid>,
    /// That of the suite which its tests come from.
    pub(super) edition: u32,
}

/// What the setter chose.
#[derive(Clone, Copy)]
pub(super) struct Settings {
    pub(super) format: &'static Format,
    pub(super) time_limit: Duration,
    pub(super) has_subtasks: bool,
}

impl Package {
    pub(super) fn new(files: Files) -> Self {
        Self { files, edits: BTreeMap::new(), edition: suite::EDITION }
    }

    /// Its settings, with the `usual` time limit if it holds none.
    pub(super) fn settings(&self, usual: Duration) -> Settings {
        let format = Format::of(self.files.paths());
        let time_limit = format.time_limit_in(&self.files).unwrap_or(usual);
        Settings { format, time_limit, has_subtasks: format.has_subtasks_in(&self.files) }
    }

    /// Its tests, given that it lies at `path`, and the tests that the user put among them.
    pub(super) fn tests(&self, path: &Path) -> anyhow::Result<(Vec<Test>, Vec<TestFile>)> {
        let inner = self.files.paths().find(|file| file.ends_with(".zip") && path.is_dir());
        let found = test_files::find(&inner.map_or(path.into(), |file| path.join(file)))?;
        let (exported, added): (Vec<_>, _) = found.into_iter().partition(|test| {
            inner.is_some() || !path.is_dir() || self.files.get(&test.input.path).is_some()
        });
        let tests = exported.iter().map(test_set::read_checked).collect::<anyhow::Result<_>>()?;
        Ok((names::as_exported(tests), added))
    }

    /// Carries the edits of `earlier` over, and returns the files for which that cannot be done.
    ///
    /// An edit stays if this export changes nothing in its file: that is, if the file is the same in
    /// `unchanged`, which is what exporting the earlier tests with the earlier settings gives.
    pub(super) fn take_edits(&mut self, earlier: &Self, unchanged: &Files) -> Vec<String> {
        let mut lost = Vec::new();
        for (path, &written) in &earlier.edits {
            let (new, edited) = (self.files.get(path), earlier.files.get(path));
            if new == edited {
                continue;
            }
            if new.is_some() && new == unchanged.get(path) {
                match edited {
                    Some(edited) => self.files.replace(path.clone(), edited),
                    None => self.files.remove(path),
                }
                self.edits.insert(path.clone(), written);
            } else if edited.is_some() {
                lost.push(path.clone());
            }
        }
        lost
    }
}

/// What replacing an export would destroy, in words.
#[derive(Default)]
pub(super) struct Losses(Vec<String>);

impl Losses {
    /// Subtasks were by N and M before this edition.
    const TODAYS_SUBTASKS: u32 = 4;

    pub(super) fn of_settings(
        earlier: &Package,
        old: Settings,
        new: Settings,
        usual: Duration,
    ) -> Self {
        let mut losses = Vec::new();
        if old.has_subtasks && earlier.edition < Self::TODAYS_SUBTASKS {
            losses.push("its subtasks, which only the release that wrote them has".to_owned());
        } else if old.has_subtasks && !new.format.holds_subtasks() {
            losses.push(format!("its subtasks, which {} cannot hold", new.format.name));
        }
        if old.time_limit != usual && !new.format.holds_time_limit() {
            losses.push(format!("its time limit, which {} cannot hold", new.format.name));
        }
        Self(losses)
    }

    /// A public test is no loss: `--public` gives it again.
    pub(super) fn add_tests(&mut self, old: &[Test], new: &[Test], edition: u32) {
        let public = suite::builtin();
        let safe: HashSet<_> = new.iter().chain(&public).map(Test::case).collect();
        let lost = old.iter().filter(|test| !safe.contains(test.case())).count();
        let why = match edition == suite::EDITION {
            true => String::new(),
            false => format!(" (from edition {edition} of the suite, so no seed gives them now)"),
        };
        self.0.extend(
            (lost > 0).then(|| format!("{lost} of its {}{why}", counted(old.len(), "test"))),
        );
    }

    /// Files that the user added stay where they are, and another judge does not look for tests there.
    pub(super) fn add_left_behind(&mut self, added: &[TestFile], new: &[Test]) {
        let public = suite::builtin();
        let is_safe = |file: &&TestFile| {
            file.load()
                .is_ok_and(|(_, test)| new.iter().chain(&public).any(|it| it.case() == test.case()))
        };
        let left: Vec<_> =
            added.iter().filter(|it| !is_safe(it)).map(|it| it.input.path.clone()).collect();
        self.0.extend((!left.is_empty()).then(|| {
            format!(
                "the tests that you put there, unless you name them after --add-tests: {}",
                listed(&left)
            )
        }));
    }

    pub(super) fn add_edits(&mut self, paths: &[String]) {
        self.0.extend((!paths.is_empty()).then(|| format!("your edits to {}", listed(paths))));
    }

    pub(super) fn check_none(&self, path: &Path) -> anyhow::Result<()> {
        ensure!(
            self.0.is_empty(),
            "{} is left as it is, because this export would lose\n  - {}\n\
             With no other option, --force --time-limit SECONDS changes the limit and keeps all else.\n\
             To start again, delete it or choose another name",
            path.display(),
            self.0.join("\n  - ")
        );
        Ok(())
    }
}
