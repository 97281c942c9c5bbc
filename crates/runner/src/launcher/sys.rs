//! Safe forms of the process calls that std lacks.

use std::os::fd::{AsRawFd, BorrowedFd, RawFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;
use std::{io, mem, ptr};

pub(super) type Pid = libc::pid_t;

#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub(super) type Resource = libc::__rlimit_resource_t;
#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub(super) type Resource = libc::c_int;

/// A child that has ended, and what it and the children it waited for used.
pub(super) struct Reaped {
    pub(super) status: ExitStatus,
    pub(super) cpu_time: Duration,
    pub(super) peak_memory: u64,
}

/// Waits for the child `pid`.
pub(super) fn reap(pid: Pid) -> io::Result<Reaped> {
    wait4(pid, 0)?.ok_or_else(|| io::ErrorKind::WouldBlock.into())
}

/// Takes any child that has ended. Fails once there are no children at all.
pub(super) fn reap_any() -> io::Result<Option<Reaped>> {
    wait4(-1, libc::WNOHANG)
}

fn wait4(pid: Pid, options: i32) -> io::Result<Option<Reaped>> {
    let mut status = 0;
    // SAFETY: `rusage` is plain integers.
    let mut usage: libc::rusage = unsafe { mem::zeroed() };
    // SAFETY: both pointers are to live values of the right types.
    let found = retry(|| unsafe { libc::wait4(pid, &mut status, options, &mut usage) })?;
    let time = |time: libc::timeval| {
        Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
    };
    let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    Ok((found != 0).then(|| Reaped {
        status: ExitStatus::from_raw(status),
        cpu_time: time(usage.ru_utime) + time(usage.ru_stime),
        peak_memory: usage.ru_maxrss as u64 * unit,
    }))
}

/// Whether the child `pid` has ended. It is left unreaped, so that its id stays its own.
pub(super) fn has_ended(pid: Pid) -> io::Result<bool> {
    // SAFETY: `siginfo_t` is plain integers and pointers.
    let mut info: libc::siginfo_t = unsafe { mem::zeroed() };
    let options = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
    // SAFETY: the pointer is to a live value of the right type.
    retry(|| unsafe { libc::waitid(libc::P_PID, pid as libc::id_t, &mut info, options) })?;
    Ok(info.si_signo != 0)
}

/// Signals a process, or the group `-pid`, if it is still there.
pub(super) fn signal(pid: Pid, signal: i32) {
    // SAFETY: no memory is involved.
    unsafe { libc::kill(pid, signal) };
}

pub(super) fn is_ignored(signal: i32) -> bool {
    // SAFETY: `sigaction` is plain integers and pointers, and with no new action it is only filled.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

/// Waits until one of `fds` can be read or has closed, or `timeout` passes, and tells which.
pub(super) fn poll<const N: usize>(
    fds: [BorrowedFd<'_>; N],
    timeout: Option<Duration>,
) -> io::Result<[bool; N]> {
    let mut fds =
        fds.map(|fd| libc::pollfd { fd: fd.as_raw_fd(), events: libc::POLLIN, revents: 0 });
    let timeout = timeout.map_or(-1, |timeout| timeout.as_micros().div_ceil(1000) as i32);
    // SAFETY: the array has `N` elements.
    retry(|| unsafe { libc::poll(fds.as_mut_ptr(), N as libc::nfds_t, timeout) })?;
    Ok(fds.map(|fd| fd.revents != 0))
}

pub(super) fn close_on_exec(fd: RawFd) {
    // SAFETY: no memory is involved, and a descriptor that is not open gives an error.
    unsafe { libc::fcntl(fd, libc::F_SETFD, libc::FD_CLOEXEC) };
}

/// Sets a limit as near to `value` as the inherited ceiling allows. If `binding`, it becomes the
/// ceiling, and cannot be raised again.
pub(super) fn set_limit(resource: Resource, value: u64, binding: bool) -> io::Result<()> {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: the pointer is to a live value of the right type.
    retry(|| unsafe { libc::getrlimit(resource, &mut limit) })?;
    limit.rlim_cur = limit.rlim_max.min(value as libc::rlim_t);
    if binding {
        limit.rlim_max = limit.rlim_cur;
    }
    // SAFETY: as above.
    retry(|| unsafe { libc::setrlimit(resource, &limit) }).map(drop)
}

/// Makes the calling process the leader of a new group.
pub(super) fn lead_new_group() -> io::Result<()> {
    // SAFETY: no memory is involved.
    retry(|| unsafe { libc::setpgid(0, 0) }).map(drop)
}

/// Makes orphaned descendants children of this process, where the system can.
pub(super) fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    // SAFETY: no memory is involved.
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong);
    }
}

/// Has this process killed when its parent ends, where the system can.
pub(super) fn die_with_parent() {
    #[cfg(target_os = "linux")]
    // SAFETY: no memory is involved.
    unsafe {
        libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
    }
}

/// Has each child of `command` call `prepare` between `fork` and `exec`. For the launcher only.
pub(super) fn before_exec(
    command: &mut Command,
    prepare: impl FnMut() -> io::Result<()> + Send + Sync + 'static,
) {
    // SAFETY: the launcher has one thread, so no lock can be held at the fork.
    unsafe { command.pre_exec(prepare) };
}

/// The size of a page in bytes, and the length of a clock tick: the units of `/proc`.
pub(super) fn page_and_tick() -> (u64, Duration) {
    // SAFETY: no memory is involved.
    let [page, rate] = [libc::_SC_PAGESIZE, libc::_SC_CLK_TCK].map(|n| unsafe { libc::sysconf(n) });
    (page as u64, Duration::from_secs(1) / rate.max(1) as u32)
}

fn retry(mut call: impl FnMut() -> i32) -> io::Result<i32> {
    loop {
        match call() {
            -1 if io::Error::last_os_error().kind() == io::ErrorKind::Interrupted => {}
            -1 => return Err(io::Error::last_os_error()),
            result => return Ok(result),
        }
    }
}
