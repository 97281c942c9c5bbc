//! The Landlock rules: which files a run may touch.

use std::fs;
use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
    Scope, path_beneath_rules,
};

use crate::task::Task;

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

/// How the folders in /etc start to which distributions move parts of a runtime.
const RUNTIMES_IN_ETC: [&str; 3] = ["java", "python", "pypy"];

/// All that `task` may read and execute, besides its input and its scratch folder.
pub(crate) fn readable(task: &Task) -> Vec<PathBuf> {
    let in_etc = fs::read_dir("/etc").into_iter().flatten().flatten().filter(|entry| {
        RUNTIMES_IN_ETC.iter().any(|name| entry.file_name().to_string_lossy().starts_with(name))
    });
    let system = SYSTEM.split_whitespace().map(PathBuf::from).chain(in_etc.map(|e| e.path()));
    system.chain(task.readable.iter().map(PathBuf::from)).collect()
}

/// The ruleset for each run of `task`, or `None` without Landlock. Missing paths are passed over.
pub(super) fn ruleset(
    task: &Task,
    input: &Path,
    scratch: &Path,
) -> Result<Option<OwnedFd>, RulesetError> {
    use AccessFs::{MakeDir, MakeReg, ReadFile, Refer, RemoveDir, RemoveFile, Truncate, WriteFile};
    let read = AccessFs::from_read(VERSION);
    let write = WriteFile | Truncate;
    let arrange = MakeReg | MakeDir | RemoveFile | RemoveDir | Refer;
    let ruleset = Ruleset::default()
        .handle_access(AccessFs::from_all(VERSION))?
        .handle_access(AccessNet::from_all(VERSION))?
        .scope(Scope::from_all(VERSION))?
        .create()?
        .add_rules(path_beneath_rules(readable(task), read))?
        .add_rules(path_beneath_rules([input], ReadFile))?
        .add_rules(path_beneath_rules(["/dev/null"], write | ReadFile))?
        .add_rules(path_beneath_rules([scratch], read | write | arrange))?;
    Ok(ruleset.into())
}
