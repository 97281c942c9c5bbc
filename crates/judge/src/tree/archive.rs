//! Looking into zip archives, within limits that no honest one comes near.

use std::io::{self, Read};
use std::sync::{Arc, Mutex};

use blizzard_messages::{Message, message};
use zip::CompressionMethod::{Deflated, Stored};

use super::listing::{self, Archive};
use super::{Entry, Filter, Kind, in_natural_order, names};
use crate::interrupt::lock;

const MAX_ENTRIES: usize = 100_000;
const MAX_NAME_BYTES: usize = 1024;
const MAX_UNPACKED_MIB: u64 = 1024;
/// An archive in an archive in an archive.
const MAX_NESTING: usize = 3;
/// Each of them holds a file open.
const MAX_ARCHIVES: usize = 100;

/// A file in an archive.
#[derive(Clone)]
pub(crate) struct Member {
    archive: Arc<Mutex<Archive>>,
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
    /// Bytes of their listings.
    listed: u64,
    /// Bytes of their files, unpacked.
    bytes: u64,
}

impl Member {
    /// The reader ends just past the size that the archive states, so that a lie costs nothing.
    pub(super) fn with_reader<T>(&self, read: impl FnOnce(&mut dyn Read) -> T) -> io::Result<T> {
        let mut archive = lock(&self.archive);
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
            self.archives += 1;
            let inside = self.members(&entry, &entry.path, filter)?;
            opened.extend(self.open_archives(inside, filter)?);
        }
        Ok(opened)
    }

    /// The entries of the archive `outer`, in natural order, with their paths below `folder`.
    pub(super) fn members(
        &mut self,
        outer: &Entry,
        folder: &str,
        filter: Filter,
    ) -> Result<Vec<Entry>, Message> {
        let path = outer.location.to_string_lossy();
        let nesting = if let Kind::Archived(member) = &outer.kind { member.nesting + 1 } else { 1 };
        if nesting > MAX_NESTING {
            return Err(message!("archive-too-deep", path = path, most = MAX_NESTING));
        }
        let archive = listing::open(outer, &mut self.listed)?;
        self.entries += archive.len();
        if self.archives > MAX_ARCHIVES || self.entries > MAX_ENTRIES {
            let (entries, archives) = (MAX_ENTRIES, MAX_ARCHIVES);
            return Err(message!(
                "archive-too-many",
                path = path,
                entries = entries,
                archives = archives
            ));
        }
        // Each entry's path and location will repeat those of the archive.
        listing::charge(
            outer,
            &mut self.listed,
            (archive.len() * (folder.len() + path.len())) as u64,
        )?;

        let (listing, archive) = (archive.metadata(), Arc::new(Mutex::new(archive)));
        let mut entries = Vec::new();
        for (index, listed) in (0..listing.len()).flat_map(|index| listing.entry(index)).enumerate()
        {
            let name = listed.name_raw();
            let is_too_long = name.len() > MAX_NAME_BYTES;
            // Old versions of PowerShell write backslashes.
            let name = names::decode(&name[..name.len().min(MAX_NAME_BYTES)]).replace('\\', "/");
            let steps: Vec<_> =
                name.split('/').filter(|it| !matches!(*it, "" | "." | "..")).collect();
            if steps.is_empty() || steps.iter().copied().any(filter.skips) {
                continue;
            }
            let kind = if is_too_long {
                Kind::Unusable(message!("entry-long-name", most = MAX_NAME_BYTES))
            } else if name.starts_with('/') || name.split('/').any(|step| step == "..") {
                Kind::Unusable(message!("entry-outside"))
            } else if name.ends_with('/') {
                Kind::Folder
            } else if listed.is_symlink() {
                Kind::Unusable(message!("entry-link"))
            } else if listed.encrypted() {
                return Err(message!("archive-encrypted", path = path));
            } else if ![Stored, Deflated].contains(&listed.compression()) {
                Kind::Unreadable(message!("entry-compression"))
            } else {
                Kind::Archived(Member {
                    archive: archive.clone(),
                    index,
                    size: listed.size(),
                    nesting,
                })
            };
            let inside = steps.join("/");
            let location = format!("{path}/{inside}").into();
            let path = if folder.is_empty() { inside } else { format!("{folder}/{inside}") };
            entries.push(Entry { path, location, kind });
        }
        Ok(in_natural_order(entries))
    }
}
