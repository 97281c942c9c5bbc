//! A started process, watched until its run is over.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read, Seek};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::process::ExitStatusExt;
use std::time::Duration;

use blizzard_run::{Ending, Limit, Limits, Run};

use super::channels::Channels;
use super::meter::Meter;
use super::process_tree::ProcessTree;
use super::start::Starter;
use super::usage::Usage;
use crate::launcher::protocol::{self, Frame};
use crate::launcher::sys::{self, Reaped};

/// Runs the task in a new process, sending its output to the parent as it comes.
pub(super) fn run(starter: &Starter, limits: Limits, channels: &mut Channels) -> io::Result<Run> {
    let mut started = Started::new(starter, &[])?;
    let mut meter = Meter::new(limits, Usage::default());
    let halt = started.supervise(starter, &mut meter, None, channels)?;
    let used = started.processes.end()?;
    started.conclude(starter, &meter, halt, used, channels)
}

/// A task's processes and their standard streams.
pub(super) struct Started {
    pub(super) processes: ProcessTree,
    stdin: File,
    output: [Stream; 2],
}

/// Why the watch over a run has ended.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Halt {
    /// The first process has.
    Ended,
    /// A warm runtime has something to say.
    Replied,
    Exceeded(Limit),
}

impl Started {
    /// `shared` are left open to it, and their numbers are its last arguments.
    pub(super) fn new(starter: &Starter, shared: &[BorrowedFd<'_>]) -> io::Result<Self> {
        let stdin = starter.open_input()?;
        let output = [Stream::new(Frame::Stdout)?, Stream::new(Frame::Stderr)?];
        let writers = output.each_ref().map(|stream| &stream.writer);
        Ok(Self { processes: starter.start(&stdin, writers, shared)?, stdin, output })
    }

    pub(super) fn supervise(
        &mut self,
        starter: &Starter,
        meter: &mut Meter,
        replies: Option<BorrowedFd<'_>>,
        channels: &mut Channels,
    ) -> io::Result<Halt> {
        let (limits, [stdout, stderr]) = (meter.limits, &mut self.output);
        loop {
            let watched = [
                channels.parent.get_ref().as_fd(),
                channels.interrupted.as_fd(),
                channels.child_ended.as_fd(),
                stdout.reader.as_fd(),
                stderr.reader.as_fd(),
                replies.unwrap_or(channels.interrupted.as_fd()),
            ];
            let [abandoned, interrupted, child_ended, printed, complained, replied] =
                sys::poll(watched, Some(meter.until_due()))?;
            if abandoned || interrupted {
                return Err(io::Error::other("its launcher process was interrupted"));
            }
            if printed {
                stdout.forward(channels)?;
            }
            if complained {
                stderr.forward(channels)?;
            }
            if stdout.length > limits.output {
                return Ok(Halt::Exceeded(Limit::Output));
            }
            if replied {
                return Ok(Halt::Replied);
            }
            if child_ended {
                channels.acknowledge_children()?;
                if self.processes.leader_has_ended()? {
                    return Ok(Halt::Ended);
                }
            }
            if meter.until_due().is_zero() {
                if starter.scratch.size(limits.files) > limits.files {
                    return Ok(Halt::Exceeded(Limit::Files));
                }
                let usage = self.processes.usage(limits.tasks);
                // Asked after the sample: a pipe that blocked the program then is still full.
                let waits_for_us = stdout.has_more()? || stderr.has_more()?;
                if let Some(limit) = meter.record(usage, waits_for_us) {
                    return Ok(Halt::Exceeded(limit));
                }
            }
        }
    }

    /// Passes on the last of the output and judges the run. All is then ready for another.
    pub(super) fn conclude(
        &mut self,
        starter: &Starter,
        meter: &Meter,
        halt: Halt,
        used: Reaped,
        channels: &mut Channels,
    ) -> io::Result<Run> {
        let limits = meter.limits;
        let peak_memory = used.peak_memory.max(meter.peak_memory);
        let cpu_time = used.cpu_time.max(meter.sampled_cpu_time());
        for stream in &mut self.output {
            while stream.has_more()? {
                stream.forward(channels)?;
            }
        }
        let [printed, _] = self.output.each_mut().map(|stream| std::mem::take(&mut stream.length));
        let read_stdin = self.stdin.stream_position()? > 0;
        self.stdin.rewind()?;
        let files = starter.scratch.size(limits.files);
        let exceeded = [
            (peak_memory > limits.memory).then_some(Limit::Memory),
            if let Halt::Exceeded(limit) = halt { Some(limit) } else { None },
            (printed > limits.output).then_some(Limit::Output),
            (files > limits.files).then_some(Limit::Files),
            // A crash says more than the time that endless recursion took to fill the stack.
            (cpu_time > limits.cpu_time && used.status.success()).then_some(Limit::CpuTime),
        ];
        Ok(Run {
            ending: exceeded.into_iter().flatten().next().map_or(ending(&used), Ending::Exceeded),
            cpu_time,
            peak_memory,
            read_stdin,
            wrote_files: files > starter.supplied_size,
            ..Run::default()
        })
    }
}

fn ending(used: &Reaped) -> Ending {
    match used.status.signal() {
        None => Ending::Exited(used.status.code().unwrap_or_default()),
        Some(libc::SIGXCPU) => Ending::Exceeded(Limit::CpuTime),
        Some(libc::SIGXFSZ) => Ending::Exceeded(Limit::Files),
        // How the filter answers a request for more memory than the machine has.
        Some(libc::SIGSYS) => Ending::Exceeded(Limit::Memory),
        Some(signal) => Ending::Signalled(signal),
    }
}

/// One of the run's outputs. Holding the writer spares the launcher a wake-up when it closes.
struct Stream {
    frame: Frame,
    reader: PipeReader,
    writer: PipeWriter,
    length: u64,
}

impl Stream {
    fn new(frame: Frame) -> io::Result<Self> {
        let (reader, writer) = io::pipe()?;
        Ok(Self { frame, reader, writer, length: 0 })
    }

    fn has_more(&self) -> io::Result<bool> {
        Ok(sys::poll([self.reader.as_fd()], Some(Duration::ZERO))? == [true])
    }

    fn forward(&mut self, channels: &mut Channels) -> io::Result<()> {
        let mut buffer = [0; 4096];
        let length = self.reader.read(&mut buffer)?;
        self.length += length as u64;
        protocol::write(&mut channels.parent, self.frame, &buffer[..length])
    }
}
