//! The file in an exported folder that records what the export wrote there.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use blizzard_export::{Format, fingerprint};
use uuid::Uuid;

use crate::commands::export::earlier::Package;

const HIDDEN: &str = ".judge-export";
const VISIBLE: &str = "judge-export.txt";
const HEADER: &str = "# `judge export` wrote these files. With --force it deletes no others.";
const EDITION_LINE: &str = "# Suite edition ";

/// A marker that was read back. Anyone may have edited it, so its paths are only ever compared
/// with what is found in the folder, and never opened.
pub(super) struct Marker {
    name: &'static str,
    /// That of the suite. The first edition was not recorded.
    pub(super) edition: u32,
    fingerprints: HashMap<PathBuf, Uuid>,
}

/// Who wrote a file in an exported folder.
pub(super) enum Author {
    Export,
    ExportThenUser,
    User,
}

pub(super) fn name_for(format: &Format) -> &'static str {
    if format.allows_hidden_files { HIDDEN } else { VISIBLE }
}

impl Marker {
    /// An edited or deleted file keeps its old fingerprint, so that it is still known as such.
    pub(super) fn text_for(Package { files, edits, edition }: &Package) -> String {
        let mut written: BTreeMap<_, _> =
            files.iter().map(|(path, content)| (path, fingerprint(content))).collect();
        written.extend(edits.iter().map(|(path, &fingerprint)| (path.as_str(), fingerprint)));
        let lines = written.iter().map(|(path, it)| format!("{} {path}\n", it.simple()));
        format!("{HEADER}\n{EDITION_LINE}{edition}\n") + &lines.collect::<String>()
    }

    /// Each file that the export wrote, with its fingerprint.
    pub(super) fn fingerprints(&self) -> impl Iterator<Item = (&Path, Uuid)> {
        self.fingerprints.iter().map(|(path, &fingerprint)| (path.as_path(), fingerprint))
    }

    /// That of what the export wrote at `path`, if it wrote anything.
    pub(super) fn fingerprint_of(&self, path: &Path) -> Option<Uuid> {
        self.fingerprints.get(path).copied().filter(|_| path != self.name)
    }

    pub(super) fn find_in(folder: &Path) -> Option<Self> {
        [HIDDEN, VISIBLE].into_iter().find_map(|name| {
            let text = String::from_utf8(read_plain_file(&folder.join(name))?).ok()?;
            let entries = text.strip_prefix(HEADER)?.lines().filter_map(|line| {
                let (fingerprint, path) = line.split_once(' ')?;
                Some((path.into(), fingerprint.parse().ok()?))
            });
            let edition = text.lines().find_map(|it| it.strip_prefix(EDITION_LINE)?.parse().ok());
            Some(Self { name, edition: edition.unwrap_or(1), fingerprints: entries.collect() })
        })
    }

    /// Who wrote the entry `path` of `folder`.
    pub(super) fn author(&self, folder: &Path, path: &Path) -> Author {
        if path == self.name {
            return Author::Export;
        }
        let Some(&recorded) = self.fingerprints.get(path) else {
            let held_the_export = self.fingerprints.keys().any(|file| file.starts_with(path));
            let is_folder = folder.join(path).symlink_metadata().is_ok_and(|entry| entry.is_dir());
            return if held_the_export && is_folder { Author::Export } else { Author::User };
        };
        match read_plain_file(&folder.join(path)).map(fingerprint) {
            Some(found) if found == recorded => Author::Export,
            Some(_) => Author::ExportThenUser,
            None => Author::User,
        }
    }
}

/// Nothing for a link, which no export writes, or for a pipe, which would block.
fn read_plain_file(path: &Path) -> Option<Vec<u8>> {
    path.symlink_metadata().ok().filter(fs::Metadata::is_file).and_then(|_| fs::read(path).ok())
}
