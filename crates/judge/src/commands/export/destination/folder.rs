//! Writing a folder: build it aside, link the user's own files into it, and rename it into place.

use std::path::{MAIN_SEPARATOR, Path};
use std::{env, fs, io};

use anyhow::{Context, bail, ensure};
use blizzard_export::{Files, fingerprint};
use tempfile::TempDir;
use walkdir::WalkDir;

use super::marker::{Author, Marker};
use crate::commands::export::earlier::Package;

/// The export in the folder `path`. Fails unless that is empty or an export, and can be renamed.
pub(super) fn read(path: &Path) -> anyhow::Result<Option<Package>> {
    let marker = Marker::find_in(path);
    let name = path.display();
    let mut entries = path.read_dir().with_context(|| format!("cannot read {name}"))?;
    ensure!(
        entries.next().is_none() || marker.is_some(),
        "{name} holds files that `judge export` did not write; move it, or choose another name"
    );
    let here = env::current_dir().and_then(fs::canonicalize).unwrap_or_default();
    ensure!(
        !here.starts_with(path.canonicalize()?),
        "{name} cannot be replaced while you work in it; run the export from outside it"
    );
    let Some(marker) = marker else { return Ok(None) };
    let mut package = Package { edition: marker.edition, ..Package::new(Files::default()) };
    for entry in WalkDir::new(path) {
        let entry = entry?;
        let file = entry.path().strip_prefix(path)?;
        if let Some(written) = marker.fingerprint_of(file).filter(|_| entry.file_type().is_file()) {
            let content = fs::read(entry.path())
                .with_context(|| format!("cannot read {}", entry.path().display()))?;
            if fingerprint(&content) != written {
                package.edits.insert(portable(file), written);
            }
            package.files.replace(portable(file), content);
        }
    }
    for (file, written) in marker.fingerprints() {
        if package.files.get(&portable(file)).is_none() {
            package.edits.insert(portable(file), written);
        }
    }
    Ok(Some(package))
}

fn portable(path: &Path) -> String {
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}

/// Returns the user's own files, which it keeps.
pub(super) fn write(path: &Path, package: &Package, marker: &str) -> anyhow::Result<Vec<String>> {
    // A link keeps pointing at the folder that it named.
    let existing = path.canonicalize().ok();
    let path = existing.clone().map_or_else(|| std::path::absolute(path), Ok)?;
    let parent = path.parent().unwrap_or(&path);
    fs::create_dir_all(parent)?;
    let scratch = tempfile::Builder::new().prefix(".judge-export-").tempdir_in(parent)?;

    let draft = scratch.path().join("new");
    for (path, content) in package.files.iter() {
        fs::write(with_parents(&draft.join(path))?, content)?;
    }
    fs::write(draft.join(marker), Marker::text_for(package))?;

    if existing.is_none() {
        fs::rename(&draft, &path)?;
        return Ok(Vec::new());
    }
    let user_files = carry_over(&path, &draft)?;
    swap(&path, &draft, scratch)?;
    Ok(user_files)
}

/// Gives `draft` all that the user put in `old`, which stays untouched.
fn carry_over(old: &Path, draft: &Path) -> anyhow::Result<Vec<String>> {
    let marker = Marker::find_in(old);
    let mut user_files = Vec::new();
    for entry in WalkDir::new(old).contents_first(true).sort_by_file_name() {
        let entry = entry?;
        let path = entry.path().strip_prefix(old)?;
        let new = draft.join(path);
        let is_folder = entry.file_type().is_dir();
        match marker.as_ref().map_or(Author::User, |marker| marker.author(old, path)) {
            Author::Export => {}
            // The package has taken the edit over.
            Author::ExportThenUser if new.is_file() => {}
            _ if is_folder => fs::create_dir_all(&new).with_context(|| cannot_keep(path))?,
            Author::ExportThenUser | Author::User => {
                let linked = with_parents(&new).and_then(|new| fs::hard_link(entry.path(), new));
                linked.with_context(|| cannot_keep(path))?;
                user_files.push(portable(path));
            }
        }
        // What was closed to hide a private suite stays closed.
        if new
            .symlink_metadata()
            .is_ok_and(|it| it.file_type() == entry.file_type() && !it.is_symlink())
        {
            fs::set_permissions(&new, entry.metadata()?.permissions())?;
        }
    }
    Ok(user_files)
}

fn cannot_keep(path: &Path) -> String {
    format!("your own {} is in the way; move it, or choose another name", path.display())
}

/// Puts `draft` in the place of `old`, which is deleted along with `scratch`.
fn swap(old: &Path, draft: &Path, scratch: TempDir) -> anyhow::Result<()> {
    let aside = scratch.path().join("old");
    fs::rename(old, &aside)?;
    let replaced = fs::rename(draft, old);
    if replaced.is_err() && fs::rename(&aside, old).is_err() {
        bail!("the earlier folder is now {}", scratch.keep().join("old").display());
    }
    Ok(replaced?)
}

fn with_parents(path: &Path) -> io::Result<&Path> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    Ok(path)
}
