//! The program among a person's files, read into memory.

mod choice;
mod names;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::path::Path;

use blizzard_messages::text::clipped;
use blizzard_messages::{Message, message};
use blizzard_runner::{MAX_SOURCE_MIB, SourceFile};

use crate::tree::{self, Entry, Filter, Kind, Quota};
pub(crate) use names::{is_header, without_txt};

/// One person's sources and headers may be so many.
const MAX_SOURCES: usize = 200;

/// The folders that tools fill. None of it is its author's program, though some of it is source.
const CLUTTER: [&str; 7] =
    ["__pycache__", "cmakefiles", "node_modules", "site-packages", "target", "venv", "x64"];

/// A teacher may link to each student's work, but what lies deeper is the student's.
pub(crate) const FILTER: Filter = Filter { skips: tree::is_litter, link_depth: 1 };

/// What a person handed in.
pub(crate) struct Work {
    /// The paths of the files.
    pub(crate) files: Vec<String>,
    /// Of every source and header. It tells this work from any other.
    pub(crate) digest: String,
    pub(crate) program: Result<SourceFiles, Lack>,
}

pub(crate) struct SourceFiles {
    pub(crate) main: SourceFile,
    /// The files that it pulls in.
    pub(crate) parts: Vec<SourceFile>,
    /// The names of the sources that are neither a part of it nor a copy of one.
    pub(crate) passed_over: Vec<String>,
}

/// Why there is no program to grade.
pub(crate) enum Lack {
    NoProgram,
    /// With the paths of their main files.
    SeveralPrograms(Vec<String>),
    Unreadable(Message),
}

impl Work {
    /// Opens the archives among `entries`, and finds the program unless that would be a guess.
    /// `pick` is the end of the main file's path.
    pub(crate) fn open(entries: &[Entry], pick: Option<&str>) -> Self {
        let (mut quota, mut opened, mut closed) = (Quota::default(), Vec::new(), None);
        for entry in entries {
            match quota.open_archives([entry.clone()], FILTER) {
                Ok(inside) => opened.extend(inside),
                Err(why) => {
                    opened.push(entry.clone());
                    closed.get_or_insert(why);
                }
            }
        }
        let files = opened.iter().filter(|entry| !matches!(entry.kind, Kind::Folder));
        let files: Vec<_> = files.map(|entry| entry.path.clone()).collect();

        // The real program may lie in an archive that stayed closed.
        let read = match closed {
            Some(why) if pick.is_none() => Err(why),
            _ => read_all(&candidates(&opened), &mut quota),
        };
        let program = match read.as_ref().map(|sources| choice::choose(sources, pick)) {
            Ok(Err(Lack::NoProgram)) => {
                Err(opened.iter().find_map(obstacle).map_or(Lack::NoProgram, Lack::Unreadable))
            }
            Ok(chosen) => chosen,
            Err(why) => Err(Lack::Unreadable(why.clone())),
        };
        let texts = Vec::from_iter(read.iter().flatten().map(|it| (it.name(), it.text())));
        Self { digest: digest((&files, texts)), files, program }
    }
}

impl SourceFiles {
    /// The one in the folder or the zip at `path`, or in a source that was saved as `.txt`.
    /// `None` if `path` is none of those.
    pub(crate) fn at(path: &Path) -> Result<Option<Self>, Message> {
        let given = Entry::at(path);
        let is_saved_as_text = without_txt(&given.path) != given.path;
        let entries = match path.is_file() {
            true if given.is_archive() || is_saved_as_text => vec![given],
            false if path.is_dir() => tree::list(path, FILTER)?,
            _ => return Ok(None),
        };
        let path = path.to_string_lossy();
        Work::open(&entries, None).program.map(Some).map_err(|lack| match lack {
            Lack::NoProgram => message!("folder-no-program", path = path),
            Lack::SeveralPrograms(mains) => {
                message!("folder-several-programs", path = path, files = listed(&mains))
            }
            Lack::Unreadable(why) => why,
        })
    }

    /// The one that is all in the file `entry`.
    pub(crate) fn of_file(entry: &Entry) -> Result<Self, Message> {
        let main = read_all(&[entry], &mut Quota::default())?.remove(0);
        Ok(Self { main, parts: Vec::new(), passed_over: Vec::new() })
    }
}

/// A short name for `value`, the same in every run of one release.
pub(crate) fn digest(value: impl Hash) -> String {
    format!("{:016x}", BuildHasherDefault::<DefaultHasher>::default().hash_one(value))
}

/// The files that could each be a whole program.
pub(crate) fn programs(entries: &[Entry]) -> Vec<&Entry> {
    let is_blank = |file: &Entry| {
        let start = file.start(256);
        start.len() < 256 && start.trim_ascii().is_empty()
    };
    candidates(entries)
        .into_iter()
        .filter(|it| !is_header(without_txt(&it.path)) && !is_blank(it))
        .collect()
}

/// The first few of `paths`, for a sentence.
pub(crate) fn listed(paths: &[String]) -> Message {
    const SHOWN: usize = 4;
    let (shown, more) = paths.split_at(paths.len().min(SHOWN));
    let shown = shown.iter().map(|path| clipped(path, 80));
    let shown = shown.collect::<Vec<_>>().join(", ");
    match more.len() {
        0 => Message::verbatim(shown),
        more => message!("class-and-more", files = shown, more = more),
    }
}

/// The sources and headers, and the `#!` scripts unless a source is more than a helper.
fn candidates(entries: &[Entry]) -> Vec<&Entry> {
    let is_clutter = |name: &str| {
        CLUTTER.contains(&&*name.to_ascii_lowercase()) || name.starts_with("cmake-build-")
    };
    let files = entries.iter().filter(|it| it.is_file() && !it.path.split('/').any(is_clutter));
    let (mut sources, others): (Vec<_>, Vec<_>) =
        files.partition(|it| names::is_source(without_txt(&it.path)));
    let is_minor =
        |it: &&Entry| names::is_helper(it.name()) || is_header(&it.path) || it.start(1).is_empty();
    if sources.iter().all(is_minor) {
        sources.extend(others.into_iter().filter(|it| it.start(2) == b"#!"));
    }
    sources
}

fn read_all(entries: &[&Entry], quota: &mut Quota) -> Result<Vec<SourceFile>, Message> {
    if entries.len() > MAX_SOURCES {
        return Err(message!("class-too-many-sources", most = MAX_SOURCES));
    }
    let mut left = MAX_SOURCE_MIB << 20;
    let read = |&entry: &&Entry| {
        quota.spend_on(entry)?;
        let mut content = Vec::new();
        let length = entry.copy_to(&mut content, left + 1);
        let length = length.map_err(|error| tree::unreadable(&entry.location, error))?;
        let too_large =
            || message!("class-source-too-large", name = entry.name(), most = MAX_SOURCE_MIB);
        left = left.checked_sub(length).ok_or_else(too_large)?;
        Ok(SourceFile::new(without_txt(&entry.path), &content))
    };
    entries.iter().map(read).collect()
}

/// What keeps `entry` from being read, which may have been the program.
fn obstacle(entry: &Entry) -> Option<Message> {
    let path = clipped(&entry.path, 80);
    match &entry.kind {
        Kind::Unusable(why) | Kind::Unreadable(why) => {
            Some(message!("entry-unreadable", path = path, cause = why.clone()))
        }
        _ => entry.is_other_archive().then(|| message!("archive-other-kind", path = path)),
    }
}
