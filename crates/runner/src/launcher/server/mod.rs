//! The launcher process.

mod channels;
mod meter;
mod process_tree;
mod scratch;
mod start;
mod supervise;
mod usage;
mod warm;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{env, fs, io, process};

use blizzard_run::Limits;
use channels::Channels;
use rustix::process::Resource;
use start::Starter;
use tempfile::TempDir;
pub(crate) use usage::system_tasks;
use warm::Warm;

use super::protocol::{CONFINED, LAUNCHER, Request, SCRATCH};
use super::sys;
use crate::confine::Confiner;

/// If this process was started as a launcher, serves as one and exits. Call it first in `main`,
/// before any thread starts.
pub fn serve_if_launcher() {
    let mut arguments = env::args_os().skip(1);
    if arguments.next().is_some_and(|first| first == LAUNCHER) {
        let confined = arguments.next().is_some_and(|second| second == CONFINED);
        process::exit(serve(confined).is_err().into());
    }
    CAN_SERVE.store(true, Relaxed);
}

static CAN_SERVE: AtomicBool = AtomicBool::new(false);

/// Whether a copy of this executable would serve as a launcher.
pub(crate) fn can_serve() -> bool {
    CAN_SERVE.load(Relaxed)
}

fn serve(confined: bool) -> io::Result<()> {
    let mut channels = Channels::open()?;
    let (folder, confiner) = match set_up(confined) {
        Ok(set_up) => set_up,
        Err(error) => return channels.reply::<()>(Err(error)),
    };
    channels.reply(Ok(folder.path().as_os_str()))?;

    let (mut starter, mut warm) = (None, Warm::default());
    while let Some(request) = channels.next_request()? {
        match request {
            Request::Load(task) => {
                starter = Some(Starter::new(task, folder.path(), confiner.as_ref()));
                channels.reply(Ok(()))?;
            }
            Request::Run { cpu_time, is_warm, has_files } => {
                let starter = starter.as_mut().ok_or(io::ErrorKind::InvalidInput)?;
                let limits = Limits { cpu_time, ..starter.task.limits };
                starter.supplied_size =
                    if has_files { starter.scratch.size(limits.files) } else { 0 };
                let run = if is_warm {
                    warm.run(starter, limits, &mut channels)
                } else {
                    supervise::run(starter, limits, &mut channels).map(Some)
                };
                let is_untouched = !has_files && matches!(&run, Ok(Some(run)) if !run.wrote_files);
                let cleared = if is_untouched || starter.task.is_compiler {
                    Ok(())
                } else {
                    starter.scratch.clear()
                };
                channels.reply(cleared.and(run))?;
            }
        }
    }
    Ok(())
}

fn set_up(confined: bool) -> io::Result<(TempDir, Option<Confiner>)> {
    // Whatever the user's shell left open must not reach the programs.
    for entry in fs::read_dir("/dev/fd").into_iter().flatten().flatten() {
        if let Some(fd @ 3..) = entry.file_name().to_str().and_then(|name| name.parse().ok()) {
            sys::close_on_exec(fd);
        }
    }
    // Orphaned descendants become this process's children.
    #[cfg(target_os = "linux")]
    rustix::process::set_child_subreaper(Some(rustix::process::getpid())).ok();
    // Removing a folder takes a descriptor for each level.
    _ = sys::set_limit(Resource::Nofile, 1 << 16, false);
    sys::set_limit(Resource::Core, 0, true)?;
    let base = temporary_folders();
    let folder = new_folder(&base).map_err(|error| {
        let base = base.display();
        io::Error::other(format!("cannot make a folder in {base}; set TMPDIR to another: {error}"))
    })?;
    Ok((folder, if confined { Confiner::install()? } else { None }))
}

/// Java's class path cannot name a folder with a colon, or one that is not Unicode.
pub(crate) fn temporary_folders() -> PathBuf {
    let chosen = env::temp_dir();
    let chosen = chosen.canonicalize().unwrap_or(chosen);
    let usable = chosen.to_str().is_some_and(|path| !path.is_empty() && !path.contains(':'));
    if usable { chosen } else { "/tmp".into() }
}

fn new_folder(base: &Path) -> io::Result<TempDir> {
    let private = std::os::unix::fs::PermissionsExt::from_mode(0o700);
    let folder =
        tempfile::Builder::new().prefix("blizzard-").permissions(private).tempdir_in(base)?;
    fs::create_dir(folder.path().join(SCRATCH))?;
    Ok(folder)
}
