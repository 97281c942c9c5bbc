//! One run, watched from its start to the end of its last process.

use std::io::{self, PipeReader, PipeWriter, Read, Seek};
use std::os::fd::AsFd;
use std::os::unix::process::ExitStatusExt;
use std::time::Duration;

use super::Channels;
use super::meter::Meter;
use super::process_tree::ProcessTree;
use super::start::Starter;
use crate::launcher::protocol::{self, Frame};
use crate::launcher::sys::{self, Reaped};
use crate::{Ending, Limit, Run};

/// Runs the task, sending its output to the parent as it comes.
pub(super) fn run(starter: &Starter, channels: &mut Channels) -> io::Result<Run> {
    let limits = starter.task.limits;
    let mut stdin = starter.open_input()?;
    let mut output = [Stream::new(Frame::Stdout)?, Stream::new(Frame::Stderr)?];
    let mut processes = starter.start(&stdin, output.each_ref().map(|stream| &stream.writer))?;
    let mut meter = Meter::new(limits);
    let stopped_at = supervise(starter, &processes, &mut meter, &mut output, channels)?;
    let mut used = processes.end()?;
    used.peak_memory = used.peak_memory.max(meter.peak_memory);
    for stream in &mut output {
        while sys::poll([stream.reader.as_fd()], Some(Duration::ZERO))? == [true] {
            stream.forward(channels)?;
        }
    }
    let files = starter.scratch.size(limits.files);
    if files > 0 && !starter.task.keeps_files {
        starter.scratch.clear()?;
    }
    let exceeded = [
        (used.peak_memory > limits.memory).then_some(Limit::Memory),
        stopped_at,
        (output[0].length > limits.output).then_some(Limit::Output),
        (files > limits.files).then_some(Limit::Files),
        // A crash says more than the time that endless recursion took to fill the stack.
        (used.cpu_time > limits.cpu_time && used.status.success()).then_some(Limit::CpuTime),
    ];
    Ok(Run {
        ending: exceeded.into_iter().flatten().next().map_or(ending(&used), Ending::Exceeded),
        cpu_time: used.cpu_time,
        peak_memory: used.peak_memory,
        stdout: Vec::new(),
        stderr: String::new(),
        read_stdin: stdin.stream_position()? > 0,
        wrote_files: files > 0,
    })
}

/// Returns when the leader has ended, or with the limit that the run must be stopped at.
fn supervise(
    starter: &Starter,
    processes: &ProcessTree,
    meter: &mut Meter,
    [stdout, stderr]: &mut [Stream; 2],
    channels: &mut Channels,
) -> io::Result<Option<Limit>> {
    let limits = &starter.task.limits;
    loop {
        let watched = [
            channels.parent.get_ref().as_fd(),
            channels.interrupted.as_fd(),
            channels.child_ended.as_fd(),
            stdout.reader.as_fd(),
            stderr.reader.as_fd(),
        ];
        let [abandoned, interrupted, child_ended, printed, complained] =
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
            return Ok(Some(Limit::Output));
        }
        if child_ended {
            channels.acknowledge_children()?;
            if processes.leader_has_ended()? {
                return Ok(None);
            }
        }
        if meter.until_due().is_zero() {
            if starter.scratch.size(limits.files) > limits.files {
                return Ok(Some(Limit::Files));
            }
            if let Some(limit) = meter.record(processes.usage(limits.tasks)) {
                return Ok(Some(limit));
            }
        }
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

    fn forward(&mut self, channels: &mut Channels) -> io::Result<()> {
        let mut buffer = [0; 4096];
        let length = self.reader.read(&mut buffer)?;
        self.length += length as u64;
        protocol::write(&mut channels.parent, self.frame, &buffer[..length])
    }
}
