//! Telling the machine's trouble from the program's.
//!
//! A shortage takes both a symptom in the run and a look at the machine that bears it out. So a
//! program cannot claim one by printing the words, and a tight machine still gives true verdicts.

use std::fs;
use std::io::ErrorKind::{QuotaExceeded, StorageFull};
use std::sync::{LazyLock, RwLock};
use std::thread;

use blizzard_messages::{Message, message};
use blizzard_run::{Ending, Limit, Limits, MIB, Run};
use rustix::fs::{FallocateFlags, fallocate};
use rustix::process::{Resource, getrlimit};

use crate::language::ran_out_of_memory;
use crate::launcher::{system_tasks, temporary_folders};
use crate::limits::{OPEN_FILES, STACK, stack_size};

/// A linker that maps its output gets a bus error in place of the message.
const NO_ROOM: [&str; 3] = ["No space left on device", "Disk quota exceeded", "Bus error"];
const NO_MEMORY: [&str; 8] = [
    "Cannot allocate memory",
    "Could not reserve",
    "Could not allocate",
    "insufficient memory",
    "out of memory",
    "memory exhausted",
    "failed to map segment",
    "ailed to reserve",
];
const NO_TASK: [&str; 5] = [
    "Resource temporarily unavailable",
    "thread_create",
    "native thread",
    "can't start new thread",
    "Cannot fork",
];

/// The address space that a JVM reserves beyond its heap, mostly for its threads' stacks.
const RESERVED: u64 = 8 << 30;

/// What `run` shows that it was not given, though `limits` promise it.
pub(crate) fn in_run(run: &Run, limits: &Limits) -> Option<Message> {
    // The JVM complains on standard output.
    let start = String::from_utf8_lossy(&run.stdout[..run.stdout.len().min(4096)]);
    in_words(&(start + &*run.stderr), limits).or_else(|| in_ending(run, limits))
}

/// The shortage that a program's or the system's complaint is about.
pub(crate) fn in_words(words: &str, limits: &Limits) -> Option<Message> {
    let says = |symptoms: &[&str]| symptoms.iter().any(|symptom| words.contains(symptom));
    let check = |shows: bool, confirm: &dyn Fn() -> Option<Message>| shows.then(confirm).flatten();
    let wants_memory = says(&NO_MEMORY) || says(&NO_TASK) || ran_out_of_memory(words);
    check(says(&NO_ROOM), &|| disk(limits))
        .or_else(|| check(wants_memory, &|| address_space(limits.memory + RESERVED)))
        .or_else(|| check(says(&NO_TASK), &tasks))
        .or_else(|| check(says(&["File too large", "File size limit"]), &|| file_size(limits)))
        .or_else(|| check(says(&["Too many open files"]), &open_files))
}

fn in_ending(run: &Run, limits: &Limits) -> Option<Message> {
    match run.ending {
        Ending::Signalled(libc::SIGSEGV) => stack(run).or_else(|| address_space(limits.memory)),
        Ending::Signalled(libc::SIGBUS) => disk(limits),
        Ending::Signalled(libc::SIGKILL) => cpu_time(run, limits).or_else(memory),
        Ending::Exceeded(Limit::CpuTime) => cpu_time(run, limits),
        // Node.js waits for ever for threads that could not start.
        Ending::Exceeded(Limit::IdleTime) if !run.read_stdin => low_ceiling(),
        Ending::Exceeded(Limit::Files) => file_size(limits),
        _ => None,
    }
}

/// What would explain a runtime that does not even start, whatever it says.
pub(crate) fn low_ceiling() -> Option<Message> {
    address_space(Limits::default().memory + RESERVED).or_else(user_tasks).or_else(open_files)
}

fn disk(limits: &Limits) -> Option<Message> {
    let folder = temporary_folders();
    // Past that ceiling, the kernel would end this process.
    let size = hard_ceiling(Resource::Fsize, limits.files).unwrap_or(limits.files);
    let reserve = |file| Ok(fallocate(file, FallocateFlags::empty(), 0, size)?);
    let error = tempfile::tempfile_in(&folder).and_then(reserve).err()?;
    let is_full = matches!(error.kind(), StorageFull | QuotaExceeded);
    is_full.then(|| message!("short-of-disk", folder = folder.display().to_string()))
}

fn address_space(needed: u64) -> Option<Message> {
    [(Resource::As, "-v"), (Resource::Data, "-d")].into_iter().find_map(|(resource, flag)| {
        let bytes = getrlimit(resource).current.filter(|&bytes| bytes < needed)?;
        Some(message!("short-of-address-space", flag = flag, mib = bytes / MIB))
    })
}

fn tasks() -> Option<Message> {
    user_tasks()
        .or_else(|| (!can_start(Limits::default().tasks)).then(|| message!("short-of-tasks")))
}

fn user_tasks() -> Option<Message> {
    // Other jobs may have held the tasks only for a moment, so a near ceiling is proof enough.
    let near = system_tasks().unwrap_or(0) + 512;
    let count = getrlimit(Resource::Nproc).current.filter(|&count| count < near)?;
    Some(message!("short-of-user-tasks", count = count))
}

/// Finds a container's ceiling, which no call tells.
fn can_start(threads: u64) -> bool {
    let gate = RwLock::new(());
    thread::scope(|scope| {
        let _closed = gate.write();
        let start = || thread::Builder::new().spawn_scoped(scope, || drop(gate.read()));
        (0..threads).all(|_| start().is_ok())
    })
}

fn stack(run: &Run) -> Option<Message> {
    let bytes = stack_size();
    // Frames may be far larger than what is touched of them, so this errs towards the verdict.
    let may_be_full = bytes < STACK && run.peak_memory > bytes / 2;
    may_be_full.then(|| message!("short-of-stack", kib = bytes >> 10))
}

fn cpu_time(run: &Run, limits: &Limits) -> Option<Message> {
    let seconds = hard_ceiling(Resource::Cpu, limits.cpu_time.as_secs_f64().ceil() as u64)?;
    // The kernel samples its own count, which on a busy machine runs ahead of ours.
    let was_reached = run.cpu_time.as_secs_f64() > seconds as f64 / 2.0;
    was_reached.then(|| message!("short-of-cpu-time", seconds = seconds))
}

fn file_size(limits: &Limits) -> Option<Message> {
    let bytes = hard_ceiling(Resource::Fsize, limits.files)?;
    Some(message!("short-of-file-size", kib = bytes >> 10))
}

fn open_files() -> Option<Message> {
    let count = getrlimit(Resource::Nofile).current.filter(|&count| count < OPEN_FILES)?;
    Some(message!("short-of-open-files", count = count))
}

/// How many processes Linux had killed for their memory before any of ours ran.
static EARLIER_KILLS: LazyLock<Option<u64>> = LazyLock::new(kills_for_memory);

pub(crate) fn note_start() {
    LazyLock::force(&EARLIER_KILLS);
}

fn memory() -> Option<Message> {
    (kills_for_memory() > *EARLIER_KILLS).then(|| message!("short-of-memory"))
}

fn kills_for_memory() -> Option<u64> {
    let counters = fs::read_to_string("/proc/vmstat").ok()?;
    counters.lines().find_map(|line| line.strip_prefix("oom_kill "))?.parse().ok()
}

/// The inherited ceiling that a launcher cannot lift, if it is below `needed`.
fn hard_ceiling(resource: Resource, needed: u64) -> Option<u64> {
    getrlimit(resource).maximum.filter(|&ceiling| ceiling < needed)
}
