//! Writing files so that nothing is overwritten unasked or left half-written.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, bail, ensure};
use blizzard_core::Case;
use blizzard_messages::message;

use crate::interrupt::uninterrupted;

/// Fails if [`write()`] would refuse `path`. Long jobs ask first, so that their work is not lost.
pub(crate) fn check_free(path: &Path, force: bool) -> anyhow::Result<()> {
    if let Some(file) = path.ancestors().skip(1).find(|above| above.is_file()) {
        bail!(message!("file-not-a-folder", name = file.to_string_lossy()));
    }
    if path.symlink_metadata().is_ok() {
        ensure!(path.is_file(), message!("file-not-a-file", name = path.to_string_lossy()));
        ensure!(force, message!("file-exists", name = path.to_string_lossy()));
    }
    Ok(())
}

/// Fails if no file can be made in the folder of `path`, or else in the nearest above it that exists.
pub(crate) fn check_writable(path: &Path) -> anyhow::Result<()> {
    let folder = path.ancestors().skip(1).find(|above| above.exists()).unwrap_or(".".as_ref());
    let draft = tempfile::tempfile_in(folder).and_then(|mut draft| draft.write_all(b"\n"));
    draft.with_context(|| message!("file-unwritable", name = path.to_string_lossy()))
}

/// Whether `path` is the file `original`, from which its content is made. No `--force` replaces that.
pub(crate) fn is_same_file(path: &Path, original: &Path) -> bool {
    path.canonicalize().is_ok_and(|path| original.canonicalize().ok() == Some(path))
}

/// Writes the file whole or not at all, making its folder if need be.
pub(crate) fn write(path: &Path, content: impl AsRef<[u8]>, force: bool) -> anyhow::Result<()> {
    check_free(path, force)?;
    uninterrupted(|| write_through_draft(path, content.as_ref(), force))
        .with_context(|| message!("file-unwritable", name = path.to_string_lossy()))
}

/// [`check_free`] for both files of a test.
pub(crate) fn check_test_free(
    input: &Path,
    answer_extension: &str,
    force: bool,
) -> anyhow::Result<()> {
    check_free(input, force)?;
    check_free(&input.with_extension(answer_extension), force)
}

/// Writes `case` and its answer. The answer goes first, so that no input is ever left without one.
pub(crate) fn write_test(
    input: &Path,
    answer_extension: &str,
    case: &Case,
    answer: u64,
    force: bool,
) -> anyhow::Result<()> {
    let text = case.to_string();
    uninterrupted(|| {
        write(&input.with_extension(answer_extension), format!("{answer}\n"), force)?;
        write(input, text, force)
    })
}

/// The first of `STEM.EXTENSION`, `STEM-2.EXTENSION`, … that does not exist.
pub(crate) fn unused_name(stem: &str, extension: &str) -> PathBuf {
    let mut path = PathBuf::from(format!("{stem}.{extension}"));
    let mut number = 1;
    while path.symlink_metadata().is_ok() {
        number += 1;
        path = format!("{stem}-{number}.{extension}").into();
    }
    path
}

fn write_through_draft(path: &Path, content: &[u8], force: bool) -> io::Result<()> {
    // A link keeps pointing at the file that it named.
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    // `create_new` gives the usual permissions, where a plain temporary file would be private.
    let mut draft =
        tempfile::Builder::new().make_in(folder, |draft| fs::File::create_new(draft))?;
    if let Ok(replaced) = path.metadata() {
        draft.as_file().set_permissions(replaced.permissions())?;
    }
    draft.write_all(content)?;
    if force { draft.persist(&path) } else { draft.persist_noclobber(&path) }?;
    Ok(())
}

/// `text` with the line ends of the `original` file, and in CP949 if that is, as its tools expect.
pub(crate) fn encoded_like(original: &[u8], text: &str) -> Vec<u8> {
    let has_crlf = blizzard_core::decode(original).contains("\r\n");
    let text = text.replace('\n', if has_crlf { "\r\n" } else { "\n" });
    match encoding_rs::Encoding::for_bom(original) {
        Some(_) => format!("\u{FEFF}{text}").into_bytes(),
        None if str::from_utf8(original).is_ok() => text.into_bytes(),
        None => encoding_rs::EUC_KR.encode(&text).0.into_owned(),
    }
}
