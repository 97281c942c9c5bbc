//! Zip archives whose bytes depend on their files alone.

use std::fs::File;
use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::{Context, ensure};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipArchive, ZipWriter};

use crate::commands::export::files::{Files, fingerprint};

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
    archive.set_comment(comment(files.paths().map(str::as_bytes)))?;
    Ok(archive.finish()?.into_inner())
}

/// Fails if the file at `path` is an archive that holds files which no export put there.
pub(super) fn check_replaceable(path: &Path) -> anyhow::Result<()> {
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    if let Ok(archive) = ZipArchive::new(file) {
        ensure!(
            archive.is_empty() || archive.comment() == comment(archive.file_names_raw()).as_bytes(),
            "{} holds files that `judge export` did not write; move it, or choose another name",
            path.display()
        );
    }
    Ok(())
}

/// An archive's marker is its comment, because some importers stumble over an extra entry.
fn comment<'a>(paths: impl Iterator<Item = &'a [u8]>) -> String {
    format!("judge export {}", fingerprint(paths.collect::<Vec<_>>().join(&b'\n')).simple())
}
