//! Where a package goes. It appears whole or not at all, and costs the user none of their files.

pub(super) mod archive;
mod folder;
mod interrupt;
mod marker;

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

pub(super) use self::marker::MarkerName;
use super::files::Files;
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

    pub(super) fn write(&self, files: &Files, marker: MarkerName) -> anyhow::Result<UserFiles> {
        // Building a private suite takes long enough for the answer to change.
        self.check()?;
        if self.is_archive() {
            let archive = archive::pack(files)?;
            interrupt::deferred(|| save::write(&self.path, archive, self.force))??;
            return Ok(UserFiles::default());
        }
        interrupt::deferred(|| folder::write(&self.path, files, marker))?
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
            return archive::check_replaceable(&self.path);
        }
        ensure!(self.path.is_dir(), "{path} exists and is not a folder; choose another name");
        ensure!(self.force, "{path} exists; choose another name, or pass --force");
        folder::check_replaceable(&self.path)
    }
}
