//! A runtime that is started once and serves many runs.
//!
//! It is started, confined and watched like any program, with two more pipes. For each byte on the
//! first, its *host* (in `assets/warm/`) runs the program afresh. On the second it answers, once
//! when it is ready and then after each run, with the exit code, the signal, and whether it can
//! serve another. Whenever anything is out of the ordinary, the runtime is killed.

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

use blizzard_run::{Limits, Run};

use super::channels::Channels;
use super::meter::Meter;
use super::start::Starter;
use super::supervise::{Halt, Started};
use super::usage::Usage;
use crate::launcher::sys::Reaped;
use crate::limits::{OPEN_FILES, WARM_LIFETIME};

/// After this many runtimes in a row that each served one run at most, new processes are cheaper.
const MAX_WASTED: u32 = 3;

/// A launcher's runtime, if it has one just now.
#[derive(Default)]
pub(super) struct Warm {
    runtime: Option<Runtime>,
    wasted: u32,
}

struct Runtime {
    started: Started,
    requests: PipeWriter,
    replies: PipeReader,
    /// Held so that neither pipe breaks when the runtime ends.
    _its_ends: (PipeReader, PipeWriter),
    /// What it had used when the last run ended.
    usage: Usage,
}

struct Reply {
    status: ExitStatus,
    is_reusable: bool,
}

impl Warm {
    /// `None` if the run needs a process of its own.
    pub(super) fn run(
        &mut self,
        starter: &Starter,
        limits: Limits,
        channels: &mut Channels,
    ) -> io::Result<Option<Run>> {
        let runtime = match self.runtime.take() {
            None if self.wasted >= MAX_WASTED => None,
            None => {
                self.wasted += 1;
                Runtime::start(starter, channels)?
            }
            kept => kept,
        };
        let Some(mut runtime) = runtime else { return Ok(None) };

        let spent = runtime.usage.cpu_time();
        let mut meter = Meter::new(limits, std::mem::take(&mut runtime.usage));
        runtime.requests.write_all(b"\n")?;
        let halt = runtime.supervise(starter, &mut meter, channels)?;
        let (status, is_kept) = match (halt, runtime.reply(halt)?) {
            (_, Some(reply)) => (reply.status, reply.is_reusable && runtime.has_room(&limits)),
            (Halt::Exceeded(_), _) => (ExitStatus::from_raw(libc::SIGKILL), false),
            _ => return Ok(None),
        };
        if !is_kept {
            runtime.started.processes.end()?;
        }
        let cpu_time = runtime.usage.cpu_time().saturating_sub(spent);
        let used = Reaped { status, cpu_time, peak_memory: runtime.usage.memory };
        let run = runtime.started.conclude(starter, &meter, halt, used, channels)?;
        if is_kept {
            *self = Self { runtime: Some(runtime), wasted: 0 };
        } else if halt != Halt::Replied {
            // A new process would have been stopped as well.
            self.wasted = self.wasted.saturating_sub(1);
        }
        Ok(Some(run))
    }
}

impl Runtime {
    fn start(starter: &Starter, channels: &mut Channels) -> io::Result<Option<Self>> {
        let ((its_requests, requests), (replies, its_replies)) = (io::pipe()?, io::pipe()?);
        let started = Started::new(starter, &[its_requests.as_fd(), its_replies.as_fd()])?;
        let _its_ends = (its_requests, its_replies);
        let mut runtime = Self { started, requests, replies, _its_ends, usage: Usage::default() };
        let mut meter = Meter::new(starter.task.limits, Usage::default());
        let halt = runtime.supervise(starter, &mut meter, channels)?;
        let is_ready = runtime.reply(halt)?.is_some() && runtime.has_room(&starter.task.limits);
        Ok(is_ready.then_some(runtime))
    }

    fn supervise(
        &mut self,
        starter: &Starter,
        meter: &mut Meter,
        channels: &mut Channels,
    ) -> io::Result<Halt> {
        let halt = self.started.supervise(starter, meter, Some(self.replies.as_fd()), channels)?;
        self.usage = self.started.processes.usage(meter.limits.tasks).unwrap_or_default();
        Ok(halt)
    }

    fn reply(&mut self, halt: Halt) -> io::Result<Option<Reply>> {
        let mut bytes = [0; 4];
        let length = if halt == Halt::Replied { self.replies.read(&mut bytes)? } else { 0 };
        let [code, signal, is_reusable] = bytes[..length] else { return Ok(None) };
        let status = ExitStatus::from_raw(i32::from(code) << 8 | i32::from(signal & 0x7F));
        Ok(Some(Reply { status, is_reusable: is_reusable == 1 }))
    }

    /// Whether it is alone, and what it holds leaves a run most of each limit.
    fn has_room(&self, limits: &Limits) -> bool {
        let usage = &self.usage;
        usage.processes.len() == 1
            && usage.tasks < limits.tasks / 2
            && usage.memory < limits.memory / 2
            && usage.open_files < OPEN_FILES / 2
            && usage.hidden_files == 0
            && usage.cpu_time() < WARM_LIFETIME
    }
}
