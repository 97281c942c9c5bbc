//! Reading a zip archive's list of files, at a bounded cost, or saying in words why it cannot be read.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use blizzard_messages::{Message, message};
use zip::ZipArchive;
use zip::result::ZipError;

use super::{Entry, Kind, unreadable};

const MAX_MIB: u64 = 32;

pub(super) type Archive = ZipArchive<Metered>;

/// A file that gives only so many bytes. The zip crate keeps in memory whatever a listing holds.
pub(super) struct Metered {
    file: File,
    left: Arc<AtomicU64>,
}

/// Opens the archive `entry`, and adds the size of its listing to `listed`.
pub(super) fn open(entry: &Entry, listed: &mut u64) -> Result<Archive, Message> {
    let file = seekable(entry).map_err(|error| unreadable(&entry.location, error))?;
    let length = file.metadata().map_err(|error| unreadable(&entry.location, error))?.len();
    let allowed = (MAX_MIB << 20).saturating_sub(*listed) + 1;
    let left = Arc::new(AtomicU64::new(allowed));
    let opened = ZipArchive::new(Metered { file, left: Arc::clone(&left) });
    charge(entry, listed, allowed - left.swap(u64::MAX, Relaxed))?;

    let id = match opened {
        Ok(archive) if archive.has_duplicate_names() => "archive-repeats-a-name",
        // Files that share their bytes would have those read over and over.
        Ok(archive) if packed_size(&archive) > length.into() => "archive-damaged",
        Ok(archive) => return Ok(archive),
        Err(ZipError::UnsupportedArchive(_)) => "archive-split",
        Err(_) if length == 0 => "archive-empty",
        Err(_) if entry.start(2) != b"PK" => "archive-other-kind",
        Err(_) => "archive-damaged",
    };
    Err(message!(id, path = entry.location.to_string_lossy()))
}

/// Adds `bytes` of the listing of `archive` to `listed`, and fails past the limit.
pub(super) fn charge(archive: &Entry, listed: &mut u64, bytes: u64) -> Result<(), Message> {
    *listed += bytes;
    if *listed > MAX_MIB << 20 {
        let path = archive.location.to_string_lossy();
        return Err(message!("archive-long-listing", path = path, most = MAX_MIB));
    }
    Ok(())
}

fn packed_size(archive: &Archive) -> u128 {
    let files = (0..archive.len()).flat_map(|index| archive.by_index_data(index));
    files.map(|file| u128::from(file.compressed_size())).sum()
}

/// An archive within an archive is copied to a file that has no name, and so cannot be left behind.
fn seekable(archive: &Entry) -> io::Result<File> {
    let Kind::Archived(_) = archive.kind else { return File::open(&archive.location) };
    let mut copy = tempfile::tempfile()?;
    archive.copy_to(&mut copy, u64::MAX)?;
    Ok(copy)
}

impl Read for Metered {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = (&self.file).take(self.left.load(Relaxed)).read(buffer)?;
        self.left.fetch_sub(length as u64, Relaxed);
        Ok(length)
    }
}

impl Seek for Metered {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
