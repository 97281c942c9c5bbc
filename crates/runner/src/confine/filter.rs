//! The seccomp filters: which system calls a run may make.
//!
//! Calls are allowed by name, so one that is new, or comes by the x32 numbers, is refused. The
//! refusal is `ENOSYS`, on which libraries fall back to an older call, as from `clone3` to `clone`.

use std::collections::BTreeMap;
use std::env::consts::ARCH;
use std::io;

use seccompiler::SeccompCmpOp::{self, Eq, Gt, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::allowed;

/// A call, matched if all of the conditions hold. A call may have several rules.
type Rule = (i64, Vec<Condition>);

/// An argument's position and width, and how it compares with a value.
struct Condition(u8, SeccompCmpArgLen, SeccompCmpOp, u64);

pub(super) fn install(group_key: u64) -> io::Result<()> {
    let machine = rustix::system::sysinfo();
    let memory_and_swap = (machine.totalram + machine.totalswap) * u64::from(machine.mem_unit);
    // The kernel would refuse this, and a C program then crash on the null pointer. Ending it
    // here, by `SIGSYS`, keeps the cause known.
    let too_much = vec![
        Condition(1, SeccompCmpArgLen::Qword, Gt, memory_and_swap),
        has(2, libc::PROT_WRITE),
        lacks(3, libc::MAP_NORESERVE),
    ];
    apply(vec![(libc::SYS_mmap, too_much)], SeccompAction::KillProcess, SeccompAction::Allow)?;

    // Mono ends if it may not set a thread's priority, and no filter can tell whose thread that is.
    // So the call succeeds, and does nothing.
    let priority = || vec![(libc::SYS_sched_setscheduler, Vec::new())];
    apply(priority(), SeccompAction::Errno(0), SeccompAction::Allow)?;

    let mut rules = allowed_with_care(group_key);
    rules.extend(priority());
    rules.extend(allowed::calls().map(|call| (call, Vec::new())));
    apply(rules, SeccompAction::Allow, SeccompAction::Errno(libc::ENOSYS as u32))
}

/// Where Landlock cannot do it: refuses signals to any process but `pid`.
pub(super) fn keep_signals_within(pid: u32) -> io::Result<()> {
    let calls = [libc::SYS_kill, libc::SYS_tkill, libc::SYS_tgkill];
    let rules = calls.map(|call| (call, vec![int(0, Ne, pid.into())]));
    apply(rules.into(), SeccompAction::Errno(libc::EPERM as u32), SeccompAction::Allow)
}

fn allowed_with_care(group_key: u64) -> Vec<Rule> {
    use libc::*;
    const NAMESPACES: c_int = CLONE_NEWNS
        | CLONE_NEWCGROUP
        | CLONE_NEWUTS
        | CLONE_NEWIPC
        | CLONE_NEWUSER
        | CLONE_NEWPID
        | CLONE_NEWNET;
    const OWNER: c_int = 0o700;
    let mut rules = vec![
        (SYS_setpgid, vec![Condition(2, SeccompCmpArgLen::Qword, Eq, group_key)]),
        (SYS_clone, vec![lacks(0, NAMESPACES | CLONE_PARENT)]),
        // 0 is the caller itself.
        (SYS_prlimit64, vec![is(0, 0)]),
        (SYS_sched_setaffinity, vec![is(0, 0)]),
        // A folder that its owner cannot enter could not be cleaned up.
        (SYS_umask, vec![lacks(0, OWNER)]),
        (SYS_mkdirat, vec![has(2, OWNER)]),
        #[cfg(target_arch = "x86_64")]
        (SYS_mkdir, vec![has(1, OWNER)]),
    ];
    // Before Linux 6.2, Landlock misses the emptying of a file that is opened only to read.
    let opens = [
        (SYS_openat, 2),
        #[cfg(target_arch = "x86_64")]
        (SYS_open, 1),
    ];
    for (call, flags) in opens {
        let writes = [O_WRONLY, O_RDWR].map(|mode| masked(flags, O_WRONLY | O_RDWR, mode));
        rules.extend(writes.into_iter().chain([lacks(flags, O_TRUNC)]).map(|c| (call, vec![c])));
    }
    // A datagram pair could be pointed at another address.
    for kind in [SOCK_STREAM, SOCK_SEQPACKET] {
        rules.push((SYS_socketpair, vec![is(0, AF_UNIX), masked(1, 0xF, kind)]));
    }
    // The other commands take locks and leases, direct signals, or change a file's attributes.
    for command in [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL] {
        rules.push((SYS_fcntl, vec![is(1, command)]));
    }
    for request in [TCGETS, TCGETS2, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX] {
        rules.push((SYS_ioctl, vec![is(1, request as c_int)]));
    }
    rules
}

fn int(position: u8, comparison: SeccompCmpOp, value: u64) -> Condition {
    Condition(position, SeccompCmpArgLen::Dword, comparison, value)
}

fn is(position: u8, value: i32) -> Condition {
    int(position, Eq, value as u64)
}

fn masked(position: u8, mask: i32, value: i32) -> Condition {
    int(position, MaskedEq(mask as u64), value as u64)
}

fn has(position: u8, bits: i32) -> Condition {
    masked(position, bits, bits)
}

fn lacks(position: u8, bits: i32) -> Condition {
    masked(position, bits, 0)
}

fn apply(rules: Vec<Rule>, matched: SeccompAction, otherwise: SeccompAction) -> io::Result<()> {
    let program = compile(rules, matched, otherwise).map_err(io::Error::other)?;
    seccompiler::apply_filter(&program).map_err(io::Error::other)
}

fn compile(
    rules: Vec<Rule>,
    matched: SeccompAction,
    otherwise: SeccompAction,
) -> Result<BpfProgram, BackendError> {
    let mut by_call: BTreeMap<i64, Vec<SeccompRule>> = BTreeMap::new();
    for (call, conditions) in rules {
        let alternatives = by_call.entry(call).or_default();
        if !conditions.is_empty() {
            let conditions = conditions.into_iter().map(|Condition(position, width, op, value)| {
                SeccompCondition::new(position, width, op, value)
            });
            alternatives.push(SeccompRule::new(conditions.collect::<Result<_, _>>()?)?);
        }
    }
    SeccompFilter::new(by_call, otherwise, matched, ARCH.try_into()?)?.try_into()
}
