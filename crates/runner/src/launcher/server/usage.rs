//! What the launcher's descendants are using right now, from Linux's `/proc`.

use std::collections::HashMap;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use procfs_core::process::Stat;
use procfs_core::{FromRead, LoadAverage};
use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::Pid;

/// The sum over all descendants.
#[derive(Default)]
pub(super) struct Usage {
    pub(super) user_time: Duration,
    pub(super) system_time: Duration,
    /// Each one, with the CPU time that it has used itself.
    pub(super) processes: Vec<(Pid, Duration)>,
    pub(super) memory: u64,
    pub(super) tasks: u64,
    pub(super) open_files: u64,
    /// The size of the files that are deleted but still open.
    pub(super) hidden_files: u64,
    /// Whether any thread is running, or waiting for a core or the disk.
    pub(super) busy: bool,
}

impl Usage {
    /// Counts until `max_tasks` is passed, so that it cannot be outrun. `None` without `/proc`.
    pub(super) fn sample(leader: Pid, max_tasks: u64) -> Option<Self> {
        let time = |own: u64, of_children: i64| {
            let ticks = own.saturating_add_signed(of_children);
            Duration::from_millis(ticks * 1000 / clock_ticks_per_second())
        };
        let mut usage = Self::default();
        let mut hidden_files = HashMap::new();
        let mut waiting = own_children();
        // Some kernels do not list children.
        if waiting.is_empty() {
            waiting.push(leader);
        }
        while let Some(pid) = waiting.pop().filter(|_| usage.tasks <= max_tasks) {
            let folder = PathBuf::from(format!("/proc/{pid}"));
            let Ok(process) = Stat::from_file(folder.join("stat")) else { continue };
            usage.user_time += time(process.utime, process.cutime);
            usage.system_time += time(process.stime, process.cstime);
            usage.processes.push((pid, time(process.utime + process.stime, 0)));
            usage.tasks += process.num_threads.unsigned_abs();
            // A main thread that has exited shows no memory, though the others still hold it.
            let mut pages = 0;
            let threads = fs::read_dir(folder.join("task")).into_iter().flatten().flatten();
            for thread in threads.take(max_tasks as usize).map(|thread| thread.path()) {
                let Ok(stat) = Stat::from_file(thread.join("stat")) else { continue };
                pages = pages.max(stat.rss);
                usage.busy |= matches!(stat.state, 'R' | 'D');
                waiting.extend(children(&thread));
            }
            usage.memory += pages * page_size() as u64;
            for file in open_files(&folder) {
                usage.open_files += 1;
                if file.is_file() && file.nlink() == 0 {
                    hidden_files.insert(file.ino(), file.len());
                }
            }
        }
        usage.hidden_files = hidden_files.into_values().sum();
        (usage.tasks > 0).then_some(usage)
    }

    pub(super) fn cpu_time(&self) -> Duration {
        self.user_time + self.system_time
    }
}

pub(super) fn own_children() -> Vec<Pid> {
    children(Path::new("/proc/thread-self"))
}

fn children(thread: &Path) -> Vec<Pid> {
    let list = fs::read_to_string(thread.join("children")).unwrap_or_default();
    list.split_whitespace().flat_map(str::parse).filter_map(Pid::from_raw).collect()
}

fn open_files(process: &Path) -> impl Iterator<Item = fs::Metadata> {
    let open = fs::read_dir(process.join("fd")).into_iter().flatten().flatten();
    open.flat_map(|fd| fs::metadata(fd.path()))
}

/// How many processes and threads the whole system has.
pub(crate) fn system_tasks() -> Option<u64> {
    Some(LoadAverage::from_file("/proc/loadavg").ok()?.max.into())
}

#[test]
fn a_name_cannot_forge_the_fields_after_it() {
    let line = [b"7 (\xFF) S 0 0) R", " 1".repeat(49).as_bytes()].concat();
    assert_eq!(Stat::from_read(&line[..]).unwrap().state, 'R');
}
