//! What the launcher waits for, and where it reports.

use std::io::{self, BufReader, BufWriter, Read};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;

use serde::Serialize;
use signal_hook::low_level::pipe;

use crate::launcher::protocol::{self, Request};
use crate::launcher::sys;

pub(super) struct Channels {
    pub(super) parent: BufWriter<UnixStream>,
    requests: BufReader<UnixStream>,
    /// Readable once a child has ended.
    pub(super) child_ended: UnixStream,
    /// Readable once the launcher has been told to end.
    pub(super) interrupted: UnixStream,
}

impl Channels {
    pub(super) fn open() -> io::Result<Self> {
        let parent = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
        Ok(Self {
            requests: BufReader::new(parent.try_clone()?),
            parent: BufWriter::new(parent),
            child_ended: signalled_by(&[libc::SIGCHLD])?,
            interrupted: signalled_by(&[libc::SIGINT, libc::SIGTERM, libc::SIGHUP])?,
        })
    }

    /// The next request, or `None` when it is time to end.
    pub(super) fn next_request(&mut self) -> io::Result<Option<Request>> {
        let channels = [self.interrupted.as_fd(), self.requests.get_ref().as_fd()];
        if let [true, _] = sys::poll(channels, None)? {
            return Ok(None);
        }
        let frame = protocol::read(&mut self.requests)?;
        Ok(frame.map(|(_, json)| serde_json::from_slice(&json)).transpose()?)
    }

    pub(super) fn reply<T: Serialize>(&mut self, result: io::Result<T>) -> io::Result<()> {
        protocol::send(&mut self.parent, &result.map_err(|error| error.to_string()))
    }

    pub(super) fn acknowledge_children(&mut self) -> io::Result<()> {
        self.child_ended.read(&mut [0; 256]).map(drop)
    }
}

fn signalled_by(signals: &[i32]) -> io::Result<UnixStream> {
    let (reader, writer) = UnixStream::pair()?;
    for &signal in signals {
        pipe::register(signal, writer.try_clone()?)?;
    }
    Ok(reader)
}
