//! The Landlock rules: which files a run may touch.

use std::fs;
use std::path::PathBuf;

use landlock::{
    ABI, Access, AccessFs, AccessNet, BitFlags, PathBeneath, PathFd, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};

use crate::judge_copies;
use crate::task::{OwnFiles, Task};
use crate::toolchain::settings_in;

/// Older kernels enforce as much of this version as they know.
const VERSION: ABI = ABI::V6;

/// Software, and facts about the machine. Not all of /usr: people keep their work in /usr/src.
const SYSTEM: &str = "\
    /bin /lib /lib32 /lib64 /nix/store \
    /usr/bin /usr/include /usr/lib /usr/lib32 /usr/lib64 /usr/libexec /usr/share \
    /usr/local/bin /usr/local/include /usr/local/lib /usr/local/lib64 /usr/local/libexec \
    /etc/ld.so.cache /etc/localtime /etc/ssl/openssl.cnf /etc/crypto-policies \
    /dev/random /dev/urandom /dev/zero \
    /proc/cpuinfo /proc/meminfo /proc/stat /sys/devices/system/cpu";

/// What runtimes and sanitizers read about their own process. The rest of `/proc/self` tells of
/// the machine's mounts and connections.
const ITSELF: [&str; 3] = ["/proc/self/maps", "/proc/self/cmdline", "/proc/self/environ"];

/// All that `task` may read and execute, besides its input and its scratch folder: real paths,
/// none of them inside another.
pub(crate) fn readable(task: &Task) -> Vec<PathBuf> {
    let system = SYSTEM.split_whitespace().map(PathBuf::from).chain(settings_in("/etc".as_ref()));
    let named = system.chain(task.readable.iter().map(PathBuf::from));
    let mut paths: Vec<_> = named.flat_map(fs::canonicalize).collect();
    paths.sort();
    paths.dedup_by(|inner, outer| inner.starts_with(outer));
    paths
}

/// The judge's own executables, which know every answer. One that the user's command names is meant.
fn hidden(task: &Task, readable: &[PathBuf]) -> Vec<PathBuf> {
    let named: Vec<_> = task.readable.iter().flat_map(fs::canonicalize).collect();
    let mut copies = judge_copies::among(readable);
    copies.retain(|copy| !named.contains(copy));
    copies
}

/// Grants all below `path` but the `hidden` files. Landlock can only allow, so a folder that holds
/// one is granted entry by entry.
fn grant_around(
    hidden: &[PathBuf],
    path: PathBuf,
    access: BitFlags<AccessFs>,
    granted: &mut Vec<(PathBuf, BitFlags<AccessFs>)>,
) {
    if !hidden.iter().any(|file| file.starts_with(&path)) {
        granted.push((path, access));
    } else if let Ok(entries) = fs::read_dir(&path) {
        // A link is judged by where it leads.
        let entries = entries.flatten().map(|entry| entry.path()).filter(|it| !it.is_symlink());
        entries.for_each(|entry| grant_around(hidden, entry, access, granted));
        granted.push((path, AccessFs::ReadDir.into()));
    }
}

/// What a task may touch, prepared once for all its runs.
pub(super) struct Rules {
    files: Vec<(PathFd, BitFlags<AccessFs>)>,
    /// The ruleset, if every run can share one. Making it adds a sixth to the shortest runs.
    shared: Option<RulesetCreated>,
}

impl Rules {
    /// Missing paths are passed over.
    pub(super) fn new(task: &Task, own: &OwnFiles<'_>) -> Self {
        use AccessFs::*;
        let read = AccessFs::from_read(VERSION);
        let write = WriteFile | Truncate;
        let arrange = MakeReg | MakeDir | RemoveFile | RemoveDir | Refer;
        let mut all = vec![
            (own.input.into(), ReadFile.into()),
            ("/dev/null".into(), write | ReadFile),
            (own.scratch.into(), read | write | arrange),
        ];
        all.extend(own.trace.map(|trace| (trace.into(), write)));
        let readable = readable(task);
        let hidden = hidden(task, &readable);
        readable.into_iter().for_each(|path| grant_around(&hidden, path, read, &mut all));
        let files =
            all.into_iter().filter_map(|(path, access)| Some((PathFd::new(path).ok()?, access)));
        let rules = Self { files: files.collect(), shared: None };
        Self { shared: rules.ruleset().ok().filter(|_| !task.may_inspect_itself), ..rules }
    }

    /// Holds the calling process to them. Only it can name its own part of `/proc`.
    pub(super) fn enforce(&self) -> Result<(), RulesetError> {
        let ruleset = match self.shared.as_ref().and_then(|shared| shared.try_clone().ok()) {
            Some(shared) => shared,
            None => self.ruleset()?.add_rules(path_beneath_rules(ITSELF, AccessFs::ReadFile))?,
        };
        ruleset.restrict_self().map(drop)
    }

    fn ruleset(&self) -> Result<RulesetCreated, RulesetError> {
        let rules = self.files.iter().map(|(file, access)| Ok(PathBeneath::new(file, *access)));
        Ruleset::default()
            .handle_access(AccessFs::from_all(VERSION))?
            .handle_access(AccessNet::from_all(VERSION))?
            .scope(Scope::from_all(VERSION))?
            .create()?
            .add_rules(rules)
    }
}
