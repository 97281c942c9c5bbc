//! Where a package goes. It appears whole or not at all, and costs the user none of their files.

mod folder;
mod marker;

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use blizzard_export::{Files, Format, archive};
use blizzard_runner::uninterrupted;

use crate::save;

pub(super) struct Destination {
    path: PathBuf,
    force: bool,
}

/// What became of the user's own work in a folder that was replaced.
#[derive(Default)]
pub(super) struct UserFiles {
    /// No export wrote these, or they were edited and are no longer part of the package.
    pub(super) kept: Vec<PathBuf>,
    /// These were edited after the earlier export wrote them.
    pub(super) overwritten: Vec<PathBuf>,
}

impl Destination {
    /// Fails if it is already clear that nothing may be written at `path`.
    pub(super) fn new(path: &Path, force: bool) -> anyhow::Result<Self> {
        // This drops a trailing `/` or `/.`, behind which an existing file or link could hide.
        let destination = Self { path: path.components().collect(), force };
        destination.check()?;
        Ok(destination)
    }

    pub(super) fn is_archive(&self) -> bool {
        self.path.to_string_lossy().to_ascii_lowercase().ends_with(".zip")
    }

    /// The folder's name, or the archive's without `.zip`.
    pub(super) fn name(&self) -> String {
        let name = if self.is_archive() { self.path.file_stem() } else { self.path.file_name() };
        name.unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The edition of the suite in the export that is there now.
    pub(super) fn edition(&self) -> Option<u32> {
        match self.is_archive() {
            true => archive::edition(File::open(&self.path).ok()?),
            false => marker::Marker::find_in(&self.path).map(|marker| marker.edition),
        }
    }

    pub(super) fn write(&self, files: &Files, format: &Format) -> anyhow::Result<UserFiles> {
        // Building a private suite takes long enough for the answer to change.
        self.check()?;
        blizzard_runner::clean_up_on_interrupt().context("cannot watch for Ctrl-C")?;
        if self.is_archive() {
            uninterrupted(|| save::write(&self.path, archive::pack(files), self.force))?;
            return Ok(UserFiles::default());
        }
        uninterrupted(|| folder::write(&self.path, files, marker::name_for(format)))
            .with_context(|| format!("cannot write {}", self.path.display()))
    }

    fn check(&self) -> anyhow::Result<()> {
        let path = self.path.display();
        let names_something = self.path.file_name().is_some();
        ensure!(names_something, "{path} cannot be replaced; name a new folder, such as blizzard");
        if self.path.symlink_metadata().is_err() {
            return Ok(());
        }
        if self.is_archive() {
            save::check_free(&self.path, self.force)?;
            let file = File::open(&self.path).with_context(|| format!("cannot read {path}"))?;
            ensure!(
                file.metadata()?.len() == 0 || archive::is_unchanged(file).unwrap_or(false),
                "{path} holds data that `judge export` did not write; move it, or choose another name"
            );
            return Ok(());
        }
        ensure!(self.path.is_dir(), "{path} exists and is not a folder; choose another name");
        ensure!(self.force, "{path} exists; choose another name, or pass --force");
        folder::check_replaceable(&self.path)
    }
}
