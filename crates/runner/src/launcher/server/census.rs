//! What the launcher's descendants are using right now, from Linux's `/proc`.

use std::collections::HashMap;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::launcher::sys::{self, Pid};

/// The sum over all descendants.
#[derive(Default)]
pub(super) struct Census {
    pub(super) user_time: Duration,
    pub(super) system_time: Duration,
    pub(super) memory: u64,
    pub(super) tasks: u64,
    /// The size of the files that are deleted but still open.
    pub(super) hidden_files: u64,
    /// Whether any thread is running, or waiting for a core or the disk.
    pub(super) busy: bool,
}

impl Census {
    /// Counts until `max_tasks` is passed, so that it cannot be outrun. `None` without `/proc`.
    pub(super) fn take(leader: Pid, max_tasks: u64) -> Option<Self> {
        let (page, tick) = sys::page_and_tick();
        let mut census = Self::default();
        let mut hidden_files = HashMap::new();
        let mut waiting = own_children();
        // Some kernels do not list children.
        if waiting.is_empty() {
            waiting.push(leader);
        }
        while let Some(pid) = waiting.pop().filter(|_| census.tasks <= max_tasks) {
            let folder = PathBuf::from(format!("/proc/{pid}"));
            let Some(process) = Stat::read(&folder) else { continue };
            census.user_time += tick * process.user_ticks;
            census.system_time += tick * process.system_ticks;
            census.tasks += process.threads;
            // A main thread that has exited shows no memory, though the others still hold it.
            let mut pages = 0;
            let threads = fs::read_dir(folder.join("task")).into_iter().flatten().flatten();
            for thread in threads.take(max_tasks as usize).map(|thread| thread.path()) {
                let Some(stat) = Stat::read(&thread) else { continue };
                pages = pages.max(stat.resident_pages);
                census.busy |= stat.busy;
                waiting.extend(children(&thread));
            }
            census.memory += pages * page;
            hidden_files.extend(deleted_files(&folder));
        }
        census.hidden_files = hidden_files.into_values().sum();
        (census.tasks > 0).then_some(census)
    }
}

pub(super) fn own_children() -> Vec<Pid> {
    children(Path::new("/proc/thread-self"))
}

fn children(thread: &Path) -> Vec<Pid> {
    let list = fs::read_to_string(thread.join("children")).unwrap_or_default();
    list.split_whitespace().flat_map(str::parse).collect()
}

/// Each one's inode and size.
fn deleted_files(process: &Path) -> impl Iterator<Item = (u64, u64)> {
    let open = fs::read_dir(process.join("fd")).into_iter().flatten().flatten();
    let files = open.flat_map(|fd| fs::metadata(fd.path()));
    files.filter(|file| file.is_file() && file.nlink() == 0).map(|file| (file.ino(), file.len()))
}

#[derive(Debug, PartialEq)]
struct Stat {
    busy: bool,
    user_ticks: u32,
    system_ticks: u32,
    threads: u64,
    resident_pages: u64,
}

impl Stat {
    fn read(folder: &Path) -> Option<Self> {
        Self::parse(&fs::read(folder.join("stat")).ok()?)
    }

    fn parse(stat: &[u8]) -> Option<Self> {
        // Field 2 is a name in brackets, which the program chooses: any bytes, brackets too.
        let stat = String::from_utf8_lossy(stat);
        let fields: Vec<_> = stat.rsplit_once(')')?.1.split_whitespace().collect();
        let field = |number: usize| fields.get(number - 3)?.parse::<u32>().ok();
        Some(Self {
            busy: matches!(*fields.first()?, "R" | "D"),
            user_ticks: field(14)?.saturating_add(field(16)?),
            system_ticks: field(15)?.saturating_add(field(17)?),
            threads: field(20)?.into(),
            resident_pages: field(24)?.into(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_cannot_forge_the_fields_after_it() {
        let stat = b"7 (\xFF) S 0 0) R 1 7 7 0 -1 0 0 0 0 0 14 15 16 17 20 0 3 0 99 4096 24 0\n";
        let expected =
            Stat { busy: true, user_ticks: 30, system_ticks: 32, threads: 3, resident_pages: 24 };
        assert_eq!(Stat::parse(stat), Some(expected));
    }
}
