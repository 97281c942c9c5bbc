//! The system calls that are allowed whatever their arguments: they act on the caller alone, or on
//! files that Landlock guards.

use libc::*;

pub(super) fn calls() -> impl Iterator<Item = c_long> {
    [MEMORY, FILES, DESCRIPTORS, PROCESS, SIGNALS, TIME, FACTS, OLD_FORMS].concat().into_iter()
}

#[rustfmt::skip]
const MEMORY: &[c_long] = &[
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_mincore,
    SYS_msync, SYS_membarrier, SYS_get_mempolicy,
];

#[rustfmt::skip]
const FILES: &[c_long] = &[
    SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat,
    SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_unlinkat, SYS_renameat2, SYS_linkat,
    SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_fstat, SYS_newfstatat, RENAMEAT,
];

/// libc lacks the name on some targets that have the call.
const RENAMEAT: c_long = if cfg!(target_arch = "x86_64") { 264 } else { 38 };

/// The only sockets to be had are connected pairs, so sending reaches nobody else.
#[rustfmt::skip]
const DESCRIPTORS: &[c_long] = &[
    SYS_read, SYS_readv, SYS_pread64, SYS_preadv, SYS_write, SYS_writev, SYS_pwrite64, SYS_pwritev,
    SYS_lseek, SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2, SYS_eventfd2, SYS_ppoll,
    SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_sendto, SYS_recvfrom,
    SYS_recvmsg, SYS_shutdown, SYS_getsockname, SYS_getsockopt,
];

#[rustfmt::skip]
const PROCESS: &[c_long] = &[
    SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_futex, SYS_set_robust_list,
    SYS_set_tid_address, SYS_rseq, SYS_sched_yield, SYS_prctl, SYS_restart_syscall, SYS_seccomp,
    SYS_landlock_create_ruleset, SYS_landlock_add_rule, SYS_landlock_restrict_self,
];

/// Landlock, or else a second filter, keeps `kill` and `tgkill` within the run.
#[rustfmt::skip]
const SIGNALS: &[c_long] = &[
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigpending, SYS_rt_sigsuspend,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_signalfd4, SYS_kill, SYS_tkill, SYS_tgkill,
];

#[rustfmt::skip]
const TIME: &[c_long] = &[
    SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep, SYS_nanosleep, SYS_gettimeofday,
    SYS_times, SYS_getitimer, SYS_setitimer, SYS_timer_create, SYS_timer_settime, SYS_timer_gettime,
    SYS_timer_delete, SYS_timerfd_create, SYS_timerfd_settime, SYS_timerfd_gettime,
];

#[rustfmt::skip]
const FACTS: &[c_long] = &[
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getsid, SYS_getuid, SYS_geteuid,
    SYS_getgid, SYS_getegid, SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_capget, SYS_getrusage,
    SYS_getpriority, SYS_getcpu, SYS_getrandom, SYS_uname, SYS_sysinfo, SYS_sched_getaffinity,
    SYS_sched_getparam, SYS_sched_getscheduler, SYS_sched_get_priority_min,
    SYS_sched_get_priority_max,
];

#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLD_FORMS: &[c_long] = &[
    SYS_arch_prctl, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_creat,
    SYS_unlink, SYS_rmdir, SYS_rename, SYS_link, SYS_dup2, SYS_pipe, SYS_poll, SYS_select,
    SYS_epoll_create, SYS_epoll_wait, SYS_fork, SYS_vfork, SYS_pause, SYS_alarm, SYS_time,
    SYS_getpgrp, SYS_getrlimit, SYS_setrlimit,
];
#[cfg(not(target_arch = "x86_64"))]
const OLD_FORMS: &[c_long] = &[];
