//! Looking into zip archives, within limits that no honest one comes near.

use std::fs::File;
use std::io::{self, Read};
use std::sync::{Arc, Mutex, PoisonError};

use blizzard_messages::{Message, message};
use zip::ZipArchive;

use super::{Entry, Filter, Kind, names, natural_order, unreadable};

const MAX_ENTRIES: usize = 100_000;
const MAX_UNPACKED_MIB: u64 = 1024;
/// An archive in an archive in an archive.
const MAX_NESTING: usize = 3;
/// Each of them holds a file open.
const MAX_ARCHIVES: usize = 100;

/// A file in an archive.
#[derive(Clone)]
pub(crate) struct Member {
    archive: Arc<Mutex<ZipArchive<File>>>,
    index: usize,
    size: u64,
    /// How many archives it lies in.
    nesting: usize,
}

/// What the archives of one test set, or of one student, have taken of the limits.
#[derive(Default)]
pub(crate) struct Quota {
    archives: usize,
    entries: usize,
    bytes: u64,
}

impl Member {
    /// The reader ends just past the size that the archive states, so that a lie costs nothing.
    pub(super) fn with_reader<T>(&self, read: impl FnOnce(&mut dyn Read) -> T) -> io::Result<T> {
        let mut archive = self.archive.lock().unwrap_or_else(PoisonError::into_inner);
        Ok(read(&mut archive.by_index(self.index)?.take(self.size.saturating_add(1))))
    }
}

impl Quota {
    /// Counts `entry` against the limit on size, before it is unpacked.
    pub(crate) fn spend_on(&mut self, entry: &Entry) -> Result<(), Message> {
        if let Kind::Archived(member) = &entry.kind {
            self.bytes = self.bytes.saturating_add(member.size);
        }
        if self.bytes > MAX_UNPACKED_MIB << 20 {
            let path = entry.location.to_string_lossy();
            return Err(message!("archive-too-large", path = path, most = MAX_UNPACKED_MIB));
        }
        Ok(())
    }

    /// `entries`, with each archive among them, and in those, replaced by what it holds.
    pub(crate) fn open_archives(
        &mut self,
        entries: impl IntoIterator<Item = Entry>,
        filter: Filter,
    ) -> Result<Vec<Entry>, Message> {
        let mut opened = Vec::new();
        for entry in entries {
            if !entry.is_archive() {
                opened.push(entry);
                continue;
            }
            self.spend_on(&entry)?;
            let mut inside = members(&entry, &entry.path, filter)?;
            self.archives += 1;
            self.entries += inside.len();
            if self.archives > MAX_ARCHIVES || self.entries > MAX_ENTRIES {
                return Err(too_many(&entry));
            }
            inside.sort_by_cached_key(|entry| natural_order(&entry.path));
            opened.extend(self.open_archives(inside, filter)?);
        }
        Ok(opened)
    }
}

/// The entries of the archive `outer`, with their paths below `folder`.
pub(super) fn members(outer: &Entry, folder: &str, filter: Filter) -> Result<Vec<Entry>, Message> {
    let path = outer.location.to_string_lossy();
    let nesting = if let Kind::Archived(member) = &outer.kind { member.nesting + 1 } else { 1 };
    if nesting > MAX_NESTING {
        return Err(message!("archive-too-deep", path = path, most = MAX_NESTING));
    }
    let damaged = |cause: String| message!("archive-damaged", path = &*path, cause = cause);
    let file = seekable(outer).map_err(|error| unreadable(&outer.location, error))?;
    let archive = ZipArchive::new(file).map_err(|error| damaged(error.to_string()))?;
    if archive.len() > MAX_ENTRIES {
        return Err(too_many(outer));
    }
    if archive.has_duplicate_names() {
        return Err(message!("archive-repeats-a-name", path = path));
    }

    let (listing, archive) = (archive.metadata(), Arc::new(Mutex::new(archive)));
    let mut entries = Vec::new();
    for index in 0..listing.len() {
        let listed = listing.entry(index).map_err(|error| damaged(error.to_string()))?;
        // Old versions of PowerShell write backslashes.
        let name = names::decode(listed.name_raw()).replace('\\', "/");
        let steps: Vec<_> = name.split('/').filter(|it| !matches!(*it, "" | "." | "..")).collect();
        if steps.is_empty() || steps.iter().copied().any(filter.skips) {
            continue;
        }
        let kind = if name.starts_with('/') || name.split('/').any(|step| step == "..") {
            Kind::Unusable(message!("entry-outside"))
        } else if name.ends_with('/') {
            Kind::Folder
        } else if listed.is_symlink() {
            Kind::Unusable(message!("entry-link"))
        } else if listed.encrypted() {
            return Err(message!("archive-encrypted", path = path));
        } else {
            Kind::Archived(Member { archive: archive.clone(), index, size: listed.size(), nesting })
        };
        let inside = steps.join("/");
        let location = format!("{path}/{inside}").into();
        let path = if folder.is_empty() { inside } else { format!("{folder}/{inside}") };
        entries.push(Entry { path, location, kind });
    }
    Ok(entries)
}

/// An archive within an archive is copied to a file that has no name, and so cannot be left behind.
fn seekable(archive: &Entry) -> io::Result<File> {
    let Kind::Archived(_) = archive.kind else { return File::open(&archive.location) };
    let mut copy = tempfile::tempfile()?;
    archive.copy_to(&mut copy, u64::MAX)?;
    Ok(copy)
}

fn too_many(archive: &Entry) -> Message {
    let path = archive.location.to_string_lossy();
    message!("archive-too-many", path = path, entries = MAX_ENTRIES, archives = MAX_ARCHIVES)
}
