//! Finding the judge's own executable, and its copies, among the software that programs may read.
//!
//! Reading all of that would take seconds. So only the places where installers put commands are
//! searched, for a file of the judge's name, which may be another version, or of its exact size.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

/// The name that it is installed under, whatever this copy is called.
const COMMAND: &str = "judge";

static SIZE: LazyLock<Option<u64>> =
    LazyLock::new(|| Some(env::current_exe().ok()?.metadata().ok()?.len()));

/// Whether `path` is such a file, or a link to one.
pub(crate) fn is_one(path: &Path) -> bool {
    let is_like = |file: fs::Metadata| Some(file.len()) == *SIZE || path.ends_with(COMMAND);
    path.metadata().is_ok_and(|file| file.is_file() && is_like(file))
}

/// The real paths of this executable and of its copies in the folders of `software`.
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "nothing is confined there"))]
pub(crate) fn among(software: &[PathBuf]) -> Vec<PathBuf> {
    let mut candidates = Vec::from_iter(env::current_exe());
    for folder in software {
        if folder.ends_with("bin") || folder.ends_with("libexec") {
            candidates.extend(entries(folder));
        } else if folder.ends_with("lib") || folder.ends_with("lib64") {
            for package in python_packages(folder) {
                candidates.extend([
                    package.join(COMMAND),
                    package.join("bin").join(COMMAND),
                    package,
                ]);
            }
        }
    }
    candidates.into_iter().filter(|path| is_one(path)).flat_map(fs::canonicalize).collect()
}

/// Such as `lib/python3.12/site-packages/*`.
fn python_packages(lib: &Path) -> impl Iterator<Item = PathBuf> {
    let is_python = |name: &str| name.starts_with("python") || name.starts_with("pypy");
    entries(lib)
        .filter(move |path| path.file_name().and_then(OsStr::to_str).is_some_and(is_python))
        .flat_map(|python| ["site-packages", "dist-packages"].map(|name| python.join(name)))
        .flat_map(|packages| entries(&packages))
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
