//! The folder of the students' pages.
//!
//! Each page ends with the stamp of the work that it is about, so one of another class is known.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::entrant::Entrant;

const STAMP: (&str, &str) = ("<!-- judge grade --class ", " -->\n");

pub(super) struct Page {
    pub(super) path: PathBuf,
    stamp: String,
}

impl Page {
    pub(super) fn stamped(&self, html: &str) -> String {
        [html, STAMP.0, &self.stamp, STAMP.1].concat()
    }
}

/// A page in `folder` for each entrant. Their paths differ even where the file system ignores case.
pub(super) fn plan(folder: &Path, entrants: &[Entrant]) -> Vec<Page> {
    let mut taken = HashSet::new();
    let page = |Entrant { blank, stamp, .. }: &Entrant| {
        let stem = portable_name(&blank.row.label());
        let (mut name, mut number) = (stem.clone(), 1);
        while !taken.insert(name.to_lowercase()) {
            number += 1;
            name = format!("{stem}-{number}");
        }
        Page { path: folder.join(name + ".html"), stamp: stamp.clone() }
    };
    entrants.iter().map(page).collect()
}

/// The pages in `folder` that are about other work than `pages` are.
pub(super) fn of_others(folder: &Path, pages: &[Page]) -> Vec<PathBuf> {
    let ours: HashSet<_> = pages.iter().map(|page| (&page.path, &*page.stamp)).collect();
    let is_of_others = |path: &PathBuf| {
        let html = fs::read_to_string(path).unwrap_or_default();
        let stamp = html.strip_suffix(STAMP.1).and_then(|html| html.rsplit_once(STAMP.0));
        stamp.is_some_and(|(_, stamp)| !ours.contains(&(path, stamp)))
    };
    let files = folder.read_dir().into_iter().flatten().flatten().map(|file| file.path());
    let pages =
        files.filter(|path| path.extension().is_some_and(|it| it == "html") && path.is_file());
    pages.filter(is_of_others).collect()
}

/// `name` with nothing that a file system would refuse or take for a path. Its end is kept.
fn portable_name(name: &str) -> String {
    const MAX_BYTES: usize = 200;
    let name = name.replace(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c), "_");
    name[name.ceil_char_boundary(name.len().saturating_sub(MAX_BYTES))..].to_owned()
}
