//! The programs among other people's files.

use std::path::PathBuf;
use std::{fs, io};

use anyhow::Context;
use blizzard_messages::{Message, message};
use blizzard_runner::{Language, OnInterrupt};
use tempfile::TempDir;

use crate::tree::{self, Entry, Filter, Quota};

/// The runner takes no longer source.
const MAX_MIB: u64 = 16;

/// What tools put in a project. None of it is its author's program, though some of it is source.
const CLUTTER: [&str; 14] = [
    "__init__.py",
    "__pycache__",
    "cmakefiles",
    "gradlew",
    "module-info.java",
    "mvnw",
    "node_modules",
    "package-info.java",
    "pch.cpp",
    "site-packages",
    "stdafx.cpp",
    "target",
    "venv",
    "x64",
];

/// A teacher may link to each student's work, but what lies deeper is the student's.
pub(crate) const FILTER: Filter = Filter { skips: tree::is_litter, link_depth: 1 };

/// The files that could be a program: the sources, or failing those the scripts.
///
/// The first `own_steps` names of each path are not its author's, and are never clutter.
pub(crate) fn programs(entries: &[Entry], own_steps: usize) -> Vec<&Entry> {
    let is_clutter = |name: &str| {
        CLUTTER.contains(&&*name.to_ascii_lowercase()) || name.starts_with("cmake-build-")
    };
    let files = || {
        let files = entries.iter().filter(|entry| entry.is_file());
        files.filter(|entry| !entry.path.split('/').skip(own_steps).any(is_clutter))
    };
    let is_source = |it: &&Entry| Language::of(it.name().as_ref()).is_some() && !is_blank(it);
    let sources: Vec<_> = files().filter(is_source).collect();
    if sources.is_empty() { files().filter(|it| it.start(2) == b"#!").collect() } else { sources }
}

/// The content of `program`, which counts against `quota`.
pub(crate) fn read(program: &Entry, quota: &mut Quota) -> Result<Vec<u8>, Message> {
    quota.spend_on(program)?;
    let (mut content, most) = (Vec::new(), MAX_MIB << 20);
    match program.copy_to(&mut content, most + 1) {
        Ok(length) if length <= most => Ok(content),
        Ok(_) => Err(message!("class-source-too-large", name = program.name(), most = MAX_MIB)),
        Err(error) => Err(tree::unreadable(&program.location, error)),
    }
}

/// Editors leave such files. One that cannot be read is not known to be blank.
fn is_blank(file: &Entry) -> bool {
    let mut start = Vec::new();
    matches!(file.copy_to(&mut start, 256), Ok(..256)) && start.trim_ascii().is_empty()
}

/// A folder for copies of programs, which may lie in archives. It is removed however the command ends.
pub(crate) struct Copies {
    folder: TempDir,
    _on_interrupt: OnInterrupt,
}

impl Copies {
    pub(crate) fn new() -> anyhow::Result<Self> {
        let folder =
            TempDir::with_prefix("judge-programs-").context("cannot make a temporary folder")?;
        let path = folder.path().to_owned();
        let _on_interrupt = blizzard_runner::on_interrupt(move || _ = fs::remove_dir_all(path))?;
        Ok(Self { folder, _on_interrupt })
    }

    /// A file of this `name` and `content`, which lasts as long as the folder that comes with it.
    pub(crate) fn add(&self, name: &str, content: &[u8]) -> io::Result<(TempDir, PathBuf)> {
        let folder = TempDir::new_in(self.folder.path())?;
        let path = folder.path().join(portable_name(name));
        fs::write(&path, content)?;
        Ok((folder, path))
    }
}

/// `name` with nothing that a file system would refuse or take for a path. Its end is kept.
pub(crate) fn portable_name(name: &str) -> String {
    const MAX_BYTES: usize = 200;
    let name = name.replace(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c), "_");
    name[name.ceil_char_boundary(name.len().saturating_sub(MAX_BYTES))..].to_owned()
}
