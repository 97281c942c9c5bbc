//! Who is in the class, and which files are each one's.

use std::collections::HashMap;
use std::path::Path;

use anyhow::ensure;
use blizzard_messages::{message, say};

use super::platform::Platform;
use crate::handed_in::{FILTER, Work, is_header, without_txt};
use crate::terminal::{self, lang};
use crate::tree::{self, Entry, Kind, Quota};

const MAX_WRAPPERS: usize = 8;

/// What a project's files and folders are called, and no student is.
const PROJECT_WORDS: [&str; 8] =
    ["main", "solution", "blizzard", "src", "java", "code", "makefile", "cmakelists"];

pub(super) struct Student {
    pub(super) name: String,
    /// What the learning platform calls the student.
    pub(super) id: Option<String>,
    pub(super) is_late: bool,
    pub(super) attempts: usize,
    /// Those of the latest attempt, with the paths that the student gave them.
    pub(super) entries: Vec<Entry>,
    /// Those of all attempts, as a platform's download calls them. The teacher may pick any.
    pub(super) every_upload: Vec<Entry>,
}

/// A file, or a folder with all that is in it.
#[derive(Clone)]
pub(super) struct Item {
    pub(super) name: String,
    /// Their paths start with that name.
    pub(super) entries: Vec<Entry>,
}

/// What lies in one folder.
#[derive(Clone)]
struct Level {
    items: Vec<Item>,
    /// The names of the files that are for the teacher to read.
    notices: Vec<String>,
}

/// The students in the folder or the zip at `class`. No entry that `is_ours` is anybody's.
pub(super) fn students(
    class: &Path,
    is_ours: impl Fn(&Path) -> bool,
) -> anyhow::Result<Vec<Student>> {
    let (path, given) = (class.to_string_lossy(), Entry::at(class));
    ensure!(!class.is_file() || given.is_archive(), message!("class-is-a-file", path = &*path));
    let mut entries = tree::list(class, FILTER)?;
    entries.retain(|entry| !is_ours(&entry.location));

    let top = Level::of(&entries);
    let (wrappers, inner) = top.unwrapped();
    let platform = Platform::of(&inner.items);
    if let ([only], None) = (&inner.items[..], platform) {
        ensure!(
            !only.is_zipped_download(),
            message!("class-nested", path = &*path, name = &only.name)
        );
    }
    // In a folder that the teacher made, a lone folder is a lone student.
    let (wrappers, Level { items, notices }) = match platform {
        None if class.is_dir() => (Vec::new(), top),
        _ => (wrappers, inner),
    };
    for name in notices {
        terminal::note(say!(lang(), "class-not-a-student", name = name));
    }
    let students = if let Some(platform) = platform {
        let (students, others) = platform.students(&items);
        students.into_iter().chain(one_for_each(&others)).collect()
    } else if class.is_file() && are_one_students(&items, &wrappers) {
        let folder = wrappers.iter().rfind(|name| !is_of_a_project(name));
        let entries = items.into_iter().flat_map(|item| item.entries).collect();
        vec![Student::new(folder.map_or(stem(&given.path), |name| name), entries)]
    } else {
        if !wrappers.is_empty() {
            terminal::note(say!(lang(), "class-unwrapped", folder = wrappers.join("/")));
        }
        one_for_each(&items)
    };
    ensure!(!students.is_empty(), message!("class-empty", path = path));
    Ok(students)
}

impl Level {
    /// Gathers `entries`, which are in order, by the first names of their paths.
    fn of(entries: &[Entry]) -> Self {
        let head = |entry: &Entry| entry.path.split('/').next().unwrap_or_default().to_owned();
        let chunks = entries.chunk_by(|one, other| head(one) == head(other));
        let items =
            chunks.map(|entries| Item { name: head(&entries[0]), entries: entries.to_vec() });
        let (notices, items): (Vec<_>, _) = items.partition(|item| {
            item.is_file()
                && (stem(&item.name).eq_ignore_ascii_case("readme") || item.name == "index.html")
        });
        Self { items, notices: notices.into_iter().map(|item| item.name).collect() }
    }

    /// The folders that zipping or unzipping put around the students, and what lies in them.
    fn unwrapped(&self) -> (Vec<String>, Self) {
        let (mut wrappers, mut level) = (Vec::new(), self.clone());
        while let ([only], None) = (&level.items[..], Platform::of(&level.items))
            && only.entries.iter().any(|entry| entry.path != only.name)
            && let below = Self::of(&only.entries_called(""))
            && !below.items.is_empty()
            && wrappers.len() < MAX_WRAPPERS
        {
            wrappers.push(only.name.clone());
            level = below;
        }
        (wrappers, level)
    }
}

/// A file is called without its extension, unless another item would then be called the same.
fn one_for_each(items: &[Item]) -> Vec<Student> {
    let short = |item: &Item| if item.is_file() { stem(&item.name) } else { &item.name }.to_owned();
    let mut uses = HashMap::<_, usize>::new();
    items.iter().for_each(|item| *uses.entry(short(item)).or_default() += 1);
    let student = |item: &Item| {
        let name = Some(short(item)).filter(|short| uses[short] == 1);
        Student::new(name.as_ref().unwrap_or(&item.name), item.entries_called(""))
    };
    items.iter().map(student).collect()
}

/// Whether `items`, which lie in `wrappers`, are the files of one student and not several students.
fn are_one_students(items: &[Item], wrappers: &[String]) -> bool {
    let entries = || Vec::from_iter(items.iter().flat_map(|item| item.entries.clone()));
    let is_project = items.iter().any(|item| is_of_a_project(&item.name));
    items.len() == 1 && !wrappers.is_empty()
        || is_project && Work::open(&entries(), None).program.is_ok()
}

fn is_of_a_project(name: &str) -> bool {
    is_header(name) || PROJECT_WORDS.iter().any(|word| word.eq_ignore_ascii_case(stem(name)))
}

fn stem(name: &str) -> &str {
    let name = without_txt(name);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

impl Student {
    fn new(name: &str, entries: Vec<Entry>) -> Self {
        Self {
            name: name.to_owned(),
            id: None,
            is_late: false,
            attempts: 1,
            entries,
            every_upload: Vec::new(),
        }
    }
}

impl Item {
    pub(super) fn is_file(&self) -> bool {
        self.entries[0].is_file() && self.entries[0].path == self.name
    }

    fn is_zipped_download(&self) -> bool {
        let inside =
            Quota::default().open_archives(self.entries.clone(), FILTER).unwrap_or_default();
        let (_, Level { items, .. }) = Level::of(&inside).unwrapped();
        self.is_file() && Platform::of(&items).is_some_and(|it| it.students(&items).0.len() > 1)
    }

    /// Its entries, with `name` for its own. Given none, a folder is dropped and a file keeps its own.
    pub(super) fn entries_called(&self, name: &str) -> Vec<Entry> {
        let renamed = |entry: &Entry| {
            let path = match (name, &entry.path[self.name.len()..]) {
                ("", "") if matches!(entry.kind, Kind::Folder) => return None,
                ("", "") => self.name.clone(),
                ("", below) => below[1..].to_owned(),
                (name, below) => format!("{name}{below}"),
            };
            Some(Entry { path, ..entry.clone() })
        };
        self.entries.iter().filter_map(renamed).collect()
    }
}
