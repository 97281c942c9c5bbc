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
    pack_edition(files, EDITION)
}

/// `files`, whose tests come from this `edition` of the suite, as an archive.
pub fn pack_edition(files: &Files, edition: u32) -> Vec<u8> {
    write(files, edition).expect("an archive in memory can be written")
}

fn write(files: &Files, edition: u32) -> ZipResult<Vec<u8>> {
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
    archive.set_comment(format!("{}{EDITION_MARK}{edition}", comment(files)))?;
    Ok(archive.finish()?.into_inner())
}

/// The files of an archive and the edition of its suite, if it is empty or just as it was packed.
pub fn unpack_unchanged(file: impl Read + Seek) -> Option<(Files, u32)> {
    let (mut archive, mut files) = (ZipArchive::new(file).ok()?, Files::default());
    let record = String::from_utf8_lossy(archive.comment()).into_owned();
    // Only an archive that claims to be ours is worth unpacking.
    if !record.starts_with(COMMENT_START) {
        return archive.is_empty().then_some((files, EDITION));
    }
    for index in 0..archive.len() {
        let (mut entry, mut content) = (archive.by_index(index).ok()?, Vec::new());
        entry.read_to_end(&mut content).ok()?;
        files.replace(String::from_utf8_lossy(entry.name_raw()).into_owned(), content);
    }
    // The first edition was not recorded.
    let (listing, edition) = record.split_once(EDITION_MARK).unwrap_or((&record, "1"));
    let edition = edition.parse().ok()?;
    (listing == comment(&files)).then_some((files, edition))
}

/// An archive's marker is its comment, because some importers stumble over an extra entry.
fn comment(files: &Files) -> String {
    let listing = files.iter().map(|(path, content)| format!("{} {path}\n", fingerprint(content)));
    format!("{COMMENT_START}{}", fingerprint(listing.collect::<String>()).simple())
}
