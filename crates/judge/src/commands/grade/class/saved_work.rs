//! The finished work of a marking that is not over, from which the same command goes on.
//!
//! It is a hidden folder of JSON files. Each is named by a digest of all that it depends on, so one
//! that no longer holds is never asked for. Losing any costs only the time to make it again.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::save;

pub(super) struct SavedWork {
    folder: Option<PathBuf>,
}

impl SavedWork {
    /// The one beside `output`. With no output, nothing is kept.
    pub(super) fn beside(output: Option<&Path>) -> Self {
        let folder = output.and_then(|output| {
            let output = std::path::absolute(output).ok()?;
            Some(output.with_file_name(format!(".{}.unfinished", output.file_name()?.display())))
        });
        Self { folder }
    }

    pub(super) fn is_kept(&self) -> bool {
        self.folder.is_some()
    }

    pub(super) fn get<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        serde_json::from_slice(&fs::read(self.folder.as_ref()?.join(key)).ok()?).ok()
    }

    pub(super) fn put(&self, key: &str, value: &impl Serialize) {
        if let (Some(folder), Ok(json)) = (&self.folder, serde_json::to_vec(value)) {
            _ = save::write(&folder.join(key), json, true);
        }
    }

    pub(super) fn remove(&self) {
        _ = self.folder.as_ref().map(fs::remove_dir_all);
    }
}
