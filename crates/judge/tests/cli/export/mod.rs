//! `judge export`. The real consumers have their say in `cargo xtask conformance`.

mod destination;
mod layouts;
mod released;
mod scoring;
mod test_set;
mod update;
mod validators;

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Read};

use serde_json::Value;
use walkdir::WalkDir;

use crate::support::{Folder, Run};

const FORMATS: [&str; 7] = ["plain", "icpc", "icpc-legacy", "domjudge", "dmoj", "hydro", "qingdao"];

/// The files of a folder or an archive, by path.
#[derive(PartialEq)]
struct Tree(BTreeMap<String, Vec<u8>>);

/// A new export gets the public suite unless `flags` have a seed, since that needs no search.
fn export(folder: &Folder, format: &str, out: &str, flags: &[&str]) -> Run {
    let is_new = !folder.path(out).exists();
    let public = (is_new && !flags.contains(&"--seed")).then_some("--public");
    folder
        .judge(&[&["export", "--format", format, "--out", out], flags, public.as_slice()].concat())
}

/// What `--force` and these `flags` make of the export at `out`.
#[track_caller]
fn updated(folder: &Folder, out: &str, flags: &[&str]) -> Tree {
    let run = folder.judge(&[&["export", "--out", out, "--force"], flags].concat());
    assert_eq!(run.code, 0, "{run}");
    Tree::at(folder, out)
}

/// What an export that must succeed leaves at `out`.
#[track_caller]
fn exported(folder: &Folder, format: &str, out: &str, flags: &[&str]) -> Tree {
    let run = export(folder, format, out, flags);
    assert_eq!(run.code, 0, "{run}");
    Tree::at(folder, out)
}

impl Tree {
    fn at(folder: &Folder, name: &str) -> Self {
        let root = folder.path(name);
        if root.is_file() {
            return Self::unzip(&fs::read(root).unwrap());
        }
        let entries = WalkDir::new(&root).into_iter().map(Result::unwrap);
        let files = entries.filter(|entry| entry.file_type().is_file()).map(|entry| {
            let path = entry.path().strip_prefix(&root).unwrap().to_string_lossy();
            (path.replace('\\', "/"), fs::read(entry.path()).unwrap())
        });
        Self(files.collect())
    }

    fn unzip(bytes: &[u8]) -> Self {
        let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
        let files = (0..archive.len()).map(|index| {
            let (mut file, mut content) = (archive.by_index(index).unwrap(), Vec::new());
            file.read_to_end(&mut content).unwrap();
            (file.name().unwrap().into_owned(), content)
        });
        Self(files.collect())
    }

    fn paths(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    #[track_caller]
    fn text(&self, path: &str) -> &str {
        str::from_utf8(self.0.get(path).unwrap_or_else(|| panic!("no {path}"))).unwrap()
    }

    #[track_caller]
    fn yaml(&self, path: &str) -> Value {
        serde_saphyr::from_str(self.text(path)).unwrap()
    }

    /// Each `NAME.in` that starts with `prefix` and its answer, in the order of their names.
    fn tests(&self, prefix: &str, answers: &str) -> Vec<(String, String)> {
        let stems = self.paths().filter(|path| path.starts_with(prefix));
        let stems = stems.filter_map(|path| path.strip_suffix(".in"));
        stems.map(|stem| self.test(&format!("{stem}.in"), &format!("{stem}.{answers}"))).collect()
    }

    fn test(&self, input: &str, answer: &str) -> (String, String) {
        (self.text(input).to_owned(), self.text(answer).to_owned())
    }
}
