//! The one folder that a run may write to.

use std::path::PathBuf;
use std::{fs, io};

/// What an entry counts as at least, which bounds their number too.
const ENTRY_SIZE: u64 = 16 << 10;

pub(super) struct Scratch(pub(super) PathBuf);

impl Scratch {
    /// The size of all that is in it, counted until `limit` is passed.
    pub(super) fn size(&self, limit: u64) -> u64 {
        let mut size = 0;
        let mut folders = vec![self.0.clone()];
        while let Some(folder) = folders.pop() {
            let entries = match fs::read_dir(folder) {
                Ok(entries) => entries,
                // What lies too deep to be measured is too much.
                Err(error) if error.kind() == io::ErrorKind::InvalidFilename => return u64::MAX,
                Err(_) => continue,
            };
            for entry in entries.flatten() {
                let Ok(metadata) = entry.metadata() else { continue };
                size += metadata.len().max(ENTRY_SIZE);
                if size > limit {
                    return size;
                }
                if metadata.is_dir() {
                    folders.push(entry.path());
                }
            }
        }
        size
    }

    /// Empties it. The folder itself must stay, since Landlock's rule is tied to it.
    pub(super) fn clear(&self) -> io::Result<()> {
        for entry in fs::read_dir(&self.0)? {
            let entry = entry?;
            if entry.file_type()?.is_dir() {
                fs::remove_dir_all(entry.path())?;
            } else {
                fs::remove_file(entry.path())?;
            }
        }
        Ok(())
    }
}
