//! What a launcher and its parent agree on.
//!
//! The launcher first says where its folder is, and then answers each [`Request`] with one
//! message, a `Result<_, String>`. A run's output comes before that, in pieces: a child's peak
//! memory starts from its parent's, so the launcher must never hold much.

use std::io::{self, BufRead, Write};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::task::Task;

/// The launcher's arguments.
pub(super) const LAUNCHER: &str = "--blizzard-launcher";
pub(super) const CONFINED: &str = "--confined";

/// The names in its folder.
pub(super) const INPUT: &str = "input";
pub(super) const TRACE: &str = "trace";
pub(super) const SCRATCH: &str = "scratch";

#[derive(Serialize, Deserialize)]
pub(super) enum Request {
    Load(Task),
    /// Answered with an `Option<Run>`, which only a warm run can lack.
    Run {
        cpu_time: Duration,
        is_warm: bool,
        has_files: bool,
    },
}

/// On the wire: this as one byte, a length as four, and that many bytes.
#[derive(Clone, Copy)]
pub(super) enum Frame {
    Message,
    Stdout,
    Stderr,
}

pub(super) fn send(socket: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    write(socket, Frame::Message, &serde_json::to_vec(message)?)?;
    socket.flush()
}

pub(super) fn write(socket: &mut impl Write, frame: Frame, bytes: &[u8]) -> io::Result<()> {
    let length = u32::try_from(bytes.len()).map_err(io::Error::other)?;
    socket.write_all(&[&[frame as u8][..], &length.to_le_bytes(), bytes].concat())
}

/// The next frame, or `None` if the other side has gone.
pub(super) fn read(socket: &mut impl BufRead) -> io::Result<Option<(Frame, Vec<u8>)>> {
    let mut header = [0; 5];
    match socket.read_exact(&mut header) {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => return Ok(None),
        result => result?,
    }
    let [tag, length @ ..] = header;
    let frames = [Frame::Message, Frame::Stdout, Frame::Stderr];
    let frame = *frames.get(usize::from(tag)).ok_or(io::ErrorKind::InvalidData)?;
    let mut bytes = vec![0; u32::from_le_bytes(length) as usize];
    socket.read_exact(&mut bytes)?;
    Ok(Some((frame, bytes)))
}
