//! Who is in the class, and which file is each one's program.

use std::collections::HashMap;
use std::path::Path;

use anyhow::ensure;
use blizzard_messages::{Message, message, say};

use crate::handed_in::{self, FILTER};
use crate::terminal::{self, lang};
use crate::tree::{self, Entry, Kind, Quota};

#[derive(Clone)]
pub(super) struct Student {
    pub(super) name: String,
    /// The student's own entry of the class, if it is listed, and all below it.
    entries: Vec<Entry>,
    /// How many names of their paths lead to that entry, its own included.
    steps: usize,
}

/// What a student handed in.
pub(super) struct Work {
    /// Below the student's folder. Where several could be the program, just those.
    pub(super) files: Vec<String>,
    pub(super) program: Result<Source, Lack>,
}

pub(super) struct Source {
    /// One of [`Work::files`].
    pub(super) file: String,
    pub(super) content: Vec<u8>,
}

/// Why there is no program to grade.
pub(super) enum Lack {
    NoProgram,
    SeveralPrograms,
    Unreadable(Message),
}

/// A student for each entry of the folder or the zip at `class`, but for any that `is_ours`.
pub(super) fn students(
    class: &Path,
    is_ours: impl Fn(&Path) -> bool,
) -> anyhow::Result<Vec<Student>> {
    let (path, is_archive) = (class.to_string_lossy(), !class.is_dir());
    ensure!(
        !class.is_file() || Entry::at(class).is_archive(),
        message!("class-is-a-file", path = &*path)
    );
    let mut entries = tree::list(class, FILTER)?;
    entries.retain(|entry| !is_ours(&entry.location));
    let mut students = group(entries, 1);
    // Zipping a folder puts that folder around the students.
    if let ([only], true) = (&students[..], is_archive)
        && let inside @ [_, _, ..] = &group(only.entries.clone(), 2)[..]
    {
        terminal::note(say!(lang(), "class-unwrapped", folder = &only.name));
        students = inside.to_vec();
    }
    ensure!(!students.is_empty(), message!("class-empty", path = path));
    Ok(students)
}

/// Gathers `entries`, which are in order, by the first `steps` names of their paths.
fn group(mut entries: Vec<Entry>, steps: usize) -> Vec<Student> {
    let head = |entry: &Entry| entry.path.split('/').nth(steps - 1).map(str::to_owned);
    entries.retain(|entry| head(entry).is_some());
    let mut students = Vec::new();
    for entries in entries.chunk_by(|one, other| head(one) == head(other)) {
        let name = head(&entries[0]).unwrap_or_default();
        let is_file = entries[0].is_file() && entries[0].path.split('/').count() == steps;
        let stem = name.rsplit_once('.').filter(|_| is_file).map_or(&*name, |(stem, _)| stem);
        if is_file && (stem.eq_ignore_ascii_case("readme") || name == "index.html") {
            terminal::note(say!(lang(), "class-not-a-student", name = &name));
        } else {
            students.push((stem.to_owned(), Student { name, entries: entries.to_vec(), steps }));
        }
    }
    // A file is called without its extension, unless another entry would then be called the same.
    let mut uses = HashMap::<_, usize>::new();
    students.iter().for_each(|(stem, _)| *uses.entry(stem.clone()).or_default() += 1);
    let named = |(stem, student): (String, Student)| match uses[&stem] {
        1 => Student { name: stem, ..student },
        _ => student,
    };
    students.into_iter().map(named).collect()
}

impl Student {
    /// Opens the student's archives, and picks the program unless that would be a guess.
    pub(super) fn work(&self) -> Work {
        let mut quota = Quota::default();
        let entries = match quota.open_archives(self.entries.iter().cloned(), FILTER) {
            Ok(entries) => entries,
            Err(why) => return self.lacking(&self.entries, Lack::Unreadable(why)),
        };
        let programs = handed_in::programs(&entries, self.steps);

        // A second copy leaves no doubt.
        let mut chosen: Option<(&Entry, Vec<u8>)> = None;
        for &entry in &programs {
            match (handed_in::read(entry, &mut quota), &chosen) {
                (Err(why), _) => return self.lacking(&entries, Lack::Unreadable(why)),
                (Ok(content), None) => chosen = Some((entry, content)),
                (Ok(content), Some((_, first))) if content == *first => {}
                _ => return self.lacking(programs, Lack::SeveralPrograms),
            }
        }
        let Some((entry, content)) = chosen else {
            let lack = entries.iter().find_map(|entry| match &entry.kind {
                Kind::Unusable(why) | Kind::Unreadable(why) => {
                    Some(Lack::Unreadable(unusable(self.file(entry), why)))
                }
                _ => None,
            });
            return self.lacking(&entries, lack.unwrap_or(Lack::NoProgram));
        };

        // Built without a header of its own, it would fail through no fault of the student's.
        let text = String::from_utf8_lossy(&content);
        let is_included = |it: &&Entry| it.is_file() && includes(&text, it.name());
        let parts: Vec<_> = [entry].into_iter().chain(entries.iter().filter(is_included)).collect();
        if parts.len() > 1 {
            return self.lacking(parts, Lack::SeveralPrograms);
        }
        Work {
            files: self.files(&entries),
            program: Ok(Source { file: self.file(entry), content }),
        }
    }

    fn lacking<'a>(&self, seen: impl IntoIterator<Item = &'a Entry>, lack: Lack) -> Work {
        Work { files: self.files(seen), program: Err(lack) }
    }

    fn files<'a>(&self, entries: impl IntoIterator<Item = &'a Entry>) -> Vec<String> {
        let files = entries.into_iter().filter(|entry| !matches!(entry.kind, Kind::Folder));
        files.map(|entry| self.file(entry)).collect()
    }

    fn file(&self, entry: &Entry) -> String {
        entry.path.splitn(self.steps + 1, '/').last().unwrap_or_default().to_owned()
    }
}

fn unusable(file: String, why: &Message) -> Message {
    message!("entry-unreadable", path = file, cause = why.clone())
}

fn includes(source: &str, file: &str) -> bool {
    let mut included = source.lines().filter_map(|line| line.trim().strip_prefix("#include"));
    included.any(|rest| rest.trim_start().starts_with(&format!("\"{file}\"")))
}
