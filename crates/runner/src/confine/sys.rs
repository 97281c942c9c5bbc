//! Safe forms of the system calls that confinement needs.

use std::{io, ptr};

use libc::c_ulong;
use rustix::thread::{CapabilitySet, capabilities, set_capabilities, set_no_new_privs};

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

/// `setpgid(0, 0)`, with the filter's key as a third argument that the kernel ignores.
pub(super) fn lead_new_group(key: u64) -> io::Result<()> {
    // SAFETY: no memory is involved.
    let result = unsafe { libc::syscall(libc::SYS_setpgid, 0, 0, key) };
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// Gives up root's powers, and all ways to gain any. Passing file permissions stays, so that
/// `sudo` still finds a user's toolchain; Landlock decides about files anyway.
pub(super) fn drop_privileges() -> io::Result<()> {
    let mut sets = capabilities(None)?;
    sets.effective &= CapabilitySet::DAC_OVERRIDE;
    sets.permitted &= CapabilitySet::DAC_OVERRIDE;
    sets.inheritable = CapabilitySet::empty();
    set_capabilities(None, sets)?;
    Ok(set_no_new_privs(true)?)
}
