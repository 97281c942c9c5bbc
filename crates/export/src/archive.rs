//! Zip archives whose bytes depend on their files alone.

use std::io::{Cursor, Read, Seek, Write};

use blizzard_gen::suite::EDITION;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipArchive, ZipWriter};

use crate::{Files, fingerprint};

const COMMENT_START: &str = "judge export ";
const EDITION_MARK: &str = " suite edition ";

/// `files` as an archive.
pub fn pack(files: &Files) -> Vec<u8> {
    write(files).expect("an archive in memory can be written")
}

fn write(files: &Files) -> ZipResult<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(DateTime::DEFAULT)
        .system(System::Unix)
        .unix_permissions(0o644);
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, content) in files.iter() {
        archive.start_file(path, options)?;
        archive.write_all(content)?;
    }
    archive.set_comment(format!("{}{EDITION_MARK}{EDITION}", comment(files.iter())))?;
    Ok(archive.finish()?.into_inner())
}

/// Whether `file` is an archive that is empty, or just as [`pack`] wrote it.
pub fn is_unchanged(file: impl Read + Seek) -> ZipResult<bool> {
    let mut archive = ZipArchive::new(file)?;
    // Only an archive that claims to be ours is worth unpacking.
    if !archive.comment().starts_with(COMMENT_START.as_bytes()) {
        return Ok(archive.is_empty());
    }
    let mut entries = Vec::new();
    for index in 0..archive.len() {
        let (mut entry, mut content) = (archive.by_index(index)?, Vec::new());
        entry.read_to_end(&mut content)?;
        entries.push((String::from_utf8_lossy(entry.name_raw()).into_owned(), content));
    }
    let entries = entries.iter().map(|(path, content)| (&**path, &**content));
    Ok(archive.comment().starts_with(comment(entries).as_bytes()))
}

/// The edition of the suite in `file`, if [`pack`] wrote it. The first edition was not recorded.
pub fn edition(file: impl Read + Seek) -> Option<u32> {
    let archive = ZipArchive::new(file).ok()?;
    let record = str::from_utf8(archive.comment()).ok()?.strip_prefix(COMMENT_START)?;
    record.split_once(EDITION_MARK).map_or(Some(1), |(_, edition)| edition.parse().ok())
}

/// An archive's marker is its comment, because some importers stumble over an extra entry.
fn comment<'a>(entries: impl Iterator<Item = (&'a str, &'a [u8])>) -> String {
    let listing = entries.map(|(path, content)| format!("{} {path}\n", fingerprint(content)));
    format!("{COMMENT_START}{}", fingerprint(listing.collect::<String>()).simple())
}
