//! What the watcher and the profiler of C and C++ are told about a program's machine code.

mod dwarf;
mod plan;
mod shapes;

use std::fs;

use blizzard_messages::{Message, message};

use crate::error::Error;
use crate::folder::BuildFolder;

/// Saves the plan beside the program that it describes.
pub(super) fn write_plan(folder: &BuildFolder) -> Result<(), Message> {
    let worded = |error| Error::from(error).message();
    let executable = folder.program().and_then(fs::read).map_err(worded)?;
    let info = dwarf::DebugInfo::read(&executable, &folder.main());
    let info = info.ok_or_else(|| message!("instrument-no-debug-info"))?;
    folder.write("plan", plan::plan(&info)).map_err(worded)
}
