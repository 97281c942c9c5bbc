//! Safe forms of the system calls that confinement needs.

use std::os::fd::{AsRawFd, BorrowedFd};
use std::{io, mem, ptr};

use libc::{c_long, c_ulong};

/// Landlock's version, or less than 1 if there is none.
pub(super) fn landlock_version() -> i64 {
    const ASK_VERSION: c_ulong = 1;
    let none = ptr::null::<u8>();
    // SAFETY: asking for the version takes a null pointer and a size of 0.
    unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, none, 0_usize, ASK_VERSION) }
}

pub(super) fn has_seccomp() -> bool {
    let action = libc::SECCOMP_RET_KILL_PROCESS;
    // SAFETY: the pointer is to a live `u32`, which is only read.
    unsafe { libc::syscall(libc::SYS_seccomp, libc::SECCOMP_GET_ACTION_AVAIL, 0, &action) == 0 }
}

pub(super) fn enter_domain(ruleset: BorrowedFd<'_>) -> io::Result<()> {
    // SAFETY: no memory is involved.
    check(unsafe { libc::syscall(libc::SYS_landlock_restrict_self, ruleset.as_raw_fd(), 0) })
}

/// `setpgid(0, 0)`, with the filter's key as a third argument that the kernel ignores.
pub(super) fn lead_new_group(key: u64) -> io::Result<()> {
    // SAFETY: no memory is involved.
    check(unsafe { libc::syscall(libc::SYS_setpgid, 0, 0, key) })
}

/// Gives up root's powers, and all ways to gain any. Passing file permissions stays, so that
/// `sudo` still finds a user's toolchain; Landlock decides about files anyway.
pub(super) fn drop_privileges() -> io::Result<()> {
    const VERSION_3: u32 = 0x2008_0522;
    const DAC_OVERRIDE: u32 = 1 << 1;
    let mut header = [VERSION_3, 0];
    // The effective, permitted and inheritable sets: their low halves, then their high ones.
    let mut sets = [0_u32; 6];
    // SAFETY: both arrays have the layout and size that version 3 prescribes.
    check(unsafe { libc::syscall(libc::SYS_capget, &mut header, &mut sets) })?;
    let kept = [sets[0] & DAC_OVERRIDE, sets[1] & DAC_OVERRIDE, 0, 0, 0, 0];
    // SAFETY: as above.
    check(unsafe { libc::syscall(libc::SYS_capset, &mut header, &kept) })?;
    let [on, unused]: [c_ulong; 2] = [1, 0];
    // SAFETY: no memory is involved.
    check(unsafe { libc::prctl(libc::PR_SET_NO_NEW_PRIVS, on, unused, unused, unused) }.into())
}

/// The machine's memory and swap, in bytes.
pub(super) fn total_memory() -> io::Result<u64> {
    // SAFETY: `sysinfo` is plain integers.
    let mut info: libc::sysinfo = unsafe { mem::zeroed() };
    // SAFETY: the pointer is to a live value of the right type.
    check(unsafe { libc::sysinfo(&mut info) }.into())?;
    Ok((info.totalram + info.totalswap) * u64::from(info.mem_unit))
}

fn check(result: c_long) -> io::Result<()> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
