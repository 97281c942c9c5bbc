//! Safe forms of the process calls that std and rustix lack.

use std::os::fd::{BorrowedFd, RawFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;
use std::{io, mem};

use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::io::{Errno, retry_on_intr};
use rustix::process::{Pid, Resource, Rlimit, getrlimit, setrlimit};

/// A child that has ended, and what it and the children it waited for used.
pub(super) struct Reaped {
    pub(super) status: ExitStatus,
    pub(super) cpu_time: Duration,
    pub(super) peak_memory: u64,
}

/// Waits for the child `pid`.
pub(super) fn reap(pid: Pid) -> io::Result<Reaped> {
    wait4(pid.as_raw_pid(), 0)?.ok_or_else(|| io::ErrorKind::WouldBlock.into())
}

/// Takes any child that has ended. Fails once there are no children at all.
pub(super) fn reap_any() -> io::Result<Option<Reaped>> {
    wait4(-1, libc::WNOHANG)
}

fn wait4(pid: i32, options: i32) -> io::Result<Option<Reaped>> {
    let mut status = 0;
    // SAFETY: `rusage` is plain integers.
    let mut usage: libc::rusage = unsafe { mem::zeroed() };
    // SAFETY: both pointers are to live values of the right types.
    let found =
        retry_on_intr(|| match unsafe { libc::wait4(pid, &mut status, options, &mut usage) } {
            -1 => Err(Errno::from_io_error(&io::Error::last_os_error()).unwrap_or(Errno::CHILD)),
            found => Ok(found),
        })?;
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

/// Waits until one of `fds` can be read or has closed, or `timeout` passes, and tells which.
pub(super) fn poll<const N: usize>(
    fds: [BorrowedFd<'_>; N],
    timeout: Option<Duration>,
) -> io::Result<[bool; N]> {
    let mut fds = fds.map(|fd| PollFd::from_borrowed_fd(fd, PollFlags::IN));
    let timeout = timeout.and_then(|timeout| Timespec::try_from(timeout).ok());
    retry_on_intr(|| rustix::event::poll(&mut fds, timeout.as_ref()))?;
    Ok(fds.map(|fd| !fd.revents().is_empty()))
}

pub(super) fn close_on_exec(fd: RawFd) {
    // SAFETY: no memory is involved, and a descriptor that is not open gives an error.
    unsafe { libc::fcntl(fd, libc::F_SETFD, libc::FD_CLOEXEC) };
}

/// Sets a limit as near to `value` as the inherited ceiling allows. If `binding`, it becomes the
/// ceiling, and cannot be raised again.
pub(super) fn set_limit(resource: Resource, value: u64, binding: bool) -> io::Result<()> {
    let ceiling = getrlimit(resource).maximum;
    let current = Some(value.min(ceiling.unwrap_or(u64::MAX)));
    Ok(setrlimit(resource, Rlimit { current, maximum: if binding { current } else { ceiling } })?)
}

/// Has each child of `command` call `prepare` between `fork` and `exec`. For the launcher only.
pub(super) fn before_exec(
    command: &mut Command,
    prepare: impl FnMut() -> io::Result<()> + Send + Sync + 'static,
) {
    // SAFETY: the launcher has one thread, so no lock can be held at the fork.
    unsafe { command.pre_exec(prepare) };
}
