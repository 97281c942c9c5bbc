//! Where a package goes. It appears whole or not at all, and costs the user none of their files.

mod folder;
mod marker;

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use blizzard_export::{Format, archive};

use super::earlier::Package;
use crate::interrupt::uninterrupted;
use crate::save;

pub(super) struct Destination {
    pub(super) path: PathBuf,
    force: bool,
    /// The export that is there now.
    pub(super) earlier: Option<Package>,
}

impl Destination {
    /// Fails if it is already clear that nothing may be written at `path`.
    pub(super) fn new(path: &Path, force: bool) -> anyhow::Result<Self> {
        // This drops a trailing `/` or `/.`, behind which an existing file or link could hide.
        let destination = Self { path: path.components().collect(), force, earlier: None };
        Ok(Self { earlier: destination.read()?, ..destination })
    }

    pub(super) fn is_archive(&self) -> bool {
        self.path.to_string_lossy().to_ascii_lowercase().ends_with(".zip")
    }

    /// The folder's name, or the archive's without `.zip`.
    pub(super) fn name(&self) -> String {
        let name = if self.is_archive() { self.path.file_stem() } else { self.path.file_name() };
        name.unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Returns the files that the user added to the earlier export, which stay.
    pub(super) fn write(&self, package: &Package, format: &Format) -> anyhow::Result<Vec<String>> {
        let path = self.path.display();
        // Building a private suite takes long enough for that.
        ensure!(self.read()? == self.earlier, "{path} changed meanwhile; run the export again");
        if self.is_archive() {
            let archive = archive::pack_edition(&package.files, package.edition);
            uninterrupted(|| save::write(&self.path, archive, self.force))?;
            return Ok(Vec::new());
        }
        uninterrupted(|| folder::write(&self.path, package, marker::name_for(format)))
            .with_context(|| format!("cannot write {path}"))
    }

    /// The export at the path. Fails if something else is there, or it may not be replaced.
    fn read(&self) -> anyhow::Result<Option<Package>> {
        let path = self.path.display();
        let names_something = self.path.file_name().is_some();
        ensure!(names_something, "{path} cannot be replaced; name a new folder, such as blizzard");
        if self.path.symlink_metadata().is_err() {
            return Ok(None);
        }
        let package = if self.is_archive() {
            save::check_free(&self.path, self.force)?;
            let file = File::open(&self.path).with_context(|| format!("cannot read {path}"))?;
            if file.metadata()?.len() == 0 {
                return Ok(None);
            }
            let (files, edition) = archive::unpack_unchanged(file).with_context(|| {
                format!("{path} holds data that `judge export` did not write; move it, or choose another name")
            })?;
            Some(Package { edition, ..Package::new(files) })
        } else {
            ensure!(self.path.is_dir(), "{path} exists and is not a folder; choose another name");
            ensure!(self.force, "{path} exists; choose another name, or pass --force");
            folder::read(&self.path)?
        };
        Ok(package.filter(|package| package.files.paths().next().is_some()))
    }
}
