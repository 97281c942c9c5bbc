//! Zip archives whose bytes depend on their files alone.

use std::fs::File;
use std::io::{Cursor, Read, Write};
use std::path::Path;

use anyhow::{Context, ensure};
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipArchive, ZipWriter};

use crate::commands::export::files::{Files, fingerprint};

const COMMENT_START: &str = "judge export ";

pub(crate) fn pack(files: &Files) -> anyhow::Result<Vec<u8>> {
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
    archive.set_comment(comment(files.iter()))?;
    Ok(archive.finish()?.into_inner())
}

/// Fails unless the file at `path` is empty, or an archive just as an export wrote it.
pub(super) fn check_replaceable(path: &Path) -> anyhow::Result<()> {
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(
        file.metadata()?.len() == 0 || is_unchanged_export(file).unwrap_or(false),
        "{} holds data that `judge export` did not write; move it, or choose another name",
        path.display()
    );
    Ok(())
}

fn is_unchanged_export(file: File) -> ZipResult<bool> {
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
    Ok(archive.comment() == comment(entries).as_bytes())
}

/// An archive's marker is its comment, because some importers stumble over an extra entry.
fn comment<'a>(entries: impl Iterator<Item = (&'a str, &'a [u8])>) -> String {
    let listing = entries.map(|(path, content)| format!("{} {path}\n", fingerprint(content)));
    format!("{COMMENT_START}{}", fingerprint(listing.collect::<String>()).simple())
}
