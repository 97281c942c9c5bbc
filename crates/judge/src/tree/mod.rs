//! The files in a folder or a zip archive, seen alike.
//!
//! Nothing is ever unpacked under its own name, so no entry can reach outside its folder.

mod archive;
mod listing;
mod names;

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use blizzard_messages::{Message, message};
use walkdir::WalkDir;

use self::archive::Member;
pub(crate) use self::archive::Quota;
use crate::input::Input;

/// A file or a folder below the path that the user gave.
#[derive(Clone)]
pub(crate) struct Entry {
    /// From that path on, with `/` between the names, and Hangul as it is typed.
    pub(crate) path: String,
    /// What a message calls it. Outside an archive, this is where it lies.
    pub(crate) location: PathBuf,
    pub(crate) kind: Kind,
}

#[derive(Clone)]
pub(crate) enum Kind {
    File,
    Archived(Member),
    Folder,
    /// It is there, but will not be read, for this reason.
    Unusable(Message),
    /// It cannot be looked at, so nobody knows what it holds.
    Unreadable(Message),
}

/// Which entries a reader has a use for.
#[derive(Clone, Copy)]
pub(crate) struct Filter {
    /// Whether to leave out whatever has this name, and all below it.
    pub(crate) skips: fn(&str) -> bool,
    /// How deep a link may lie and still be followed. A stranger's may point anywhere.
    pub(crate) link_depth: usize,
}

/// Hidden files, and what macOS and Windows leave about.
pub(crate) fn is_litter(name: &str) -> bool {
    name.starts_with('.')
        || ["__MACOSX", "Thumbs.db", "desktop.ini"].iter().any(|it| it.eq_ignore_ascii_case(name))
}

/// All that lies in and below the folder or the archive at `root`, in natural order.
pub(crate) fn list(root: &Path, filter: Filter) -> Result<Vec<Entry>, Message> {
    if !root.is_dir() {
        return Quota::default().members(&Entry::at(root), "", filter);
    }
    root.read_dir().map_err(|error| unreadable(root, error))?;
    Ok(in_natural_order(walk(root, filter)))
}

/// Puts `2.in` before `10.in`, and keeps the files of a folder together.
fn in_natural_order(mut entries: Vec<Entry>) -> Vec<Entry> {
    entries.sort_by(|one, other| {
        let mut steps = one.path.split('/').zip(other.path.split('/'));
        match steps.find(|(one, other)| one != other) {
            Some((one, other)) => alphanumeric_sort::compare_str(one, other).then(one.cmp(other)),
            None => one.path.len().cmp(&other.path.len()),
        }
    });
    entries
}

fn walk(root: &Path, filter: Filter) -> Vec<Entry> {
    let mut entries = Vec::new();
    let below = |path: &Path| names::of_path(path.strip_prefix(root).unwrap_or(path));
    let is_skipped = |path: &Path| below(path).split('/').any(filter.skips);
    let mut walk = WalkDir::new(root).min_depth(1).follow_links(true).into_iter();
    while let Some(found) = walk.next() {
        let (location, kind) = match &found {
            Ok(it) if it.path_is_symlink() && it.depth() > filter.link_depth => {
                (it.path(), Kind::Unusable(message!("entry-link")))
            }
            Ok(it) if it.file_type().is_dir() => (it.path(), Kind::Folder),
            Ok(it) if it.file_type().is_file() => (it.path(), Kind::File),
            Ok(it) => (it.path(), Kind::Unusable(message!("entry-special"))),
            Err(error) => {
                let location = error.path().unwrap_or(root);
                let why = match error.io_error() {
                    Some(cause) if !location.is_symlink() => Message::verbatim(cause),
                    _ => message!("entry-broken-link"),
                };
                (location, Kind::Unreadable(why))
            }
        };
        let is_skipped = is_skipped(location);
        let is_folder = found.as_ref().is_ok_and(|it| it.file_type().is_dir());
        if is_folder && (is_skipped || !matches!(kind, Kind::Folder)) {
            walk.skip_current_dir();
        }
        if !is_skipped {
            entries.push(Entry { path: below(location), location: location.to_owned(), kind });
        }
    }
    entries
}

impl Entry {
    /// The file that the user named, or standard input for `-`.
    pub(crate) fn at(location: &Path) -> Self {
        let name = location.file_name().map_or(location, Path::new);
        Self { path: names::of_path(name), location: location.to_owned(), kind: Kind::File }
    }

    /// The last name of its path.
    pub(crate) fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    pub(crate) fn is_file(&self) -> bool {
        matches!(self.kind, Kind::File | Kind::Archived(_))
    }

    pub(crate) fn is_archive(&self) -> bool {
        self.is_file() && self.path.to_ascii_lowercase().ends_with(".zip")
    }

    /// Whether it is an archive of another kind than zip, which is not opened.
    pub(crate) fn is_other_archive(&self) -> bool {
        let kinds = ["7z", "rar", "tar", "gz", "tgz", "xz", "bz2", "egg", "alz"];
        let extension = self.name().rsplit_once('.').map_or("", |(_, extension)| extension);
        kinds.iter().any(|kind| kind.eq_ignore_ascii_case(extension))
    }

    /// The whole file, as a case or an answer.
    pub(crate) fn read(&self) -> anyhow::Result<Input> {
        match &self.kind {
            Kind::Archived(member) => {
                let name = self.location.display().to_string();
                member
                    .with_reader(|reader| Input::from_reader(name, reader))
                    .map_err(|error| unreadable(&self.location, error))?
            }
            _ => Input::read(&self.location),
        }
    }

    /// The first bytes of the file, or none if it cannot be read.
    pub(crate) fn start(&self, length: u64) -> Vec<u8> {
        let mut start = Vec::new();
        _ = self.copy_to(&mut start, length);
        start
    }

    /// Copies the file, up to `most` bytes.
    pub(crate) fn copy_to(&self, to: &mut impl Write, most: u64) -> io::Result<u64> {
        let mut copy = |from: &mut dyn Read| io::copy(&mut from.take(most), to);
        match &self.kind {
            Kind::Archived(member) => member.with_reader(copy)?,
            _ => copy(&mut File::open(&self.location)?),
        }
    }
}

pub(crate) fn unreadable(location: &Path, cause: impl ToString) -> Message {
    message!("entry-unreadable", path = location.to_string_lossy(), cause = cause.to_string())
}
