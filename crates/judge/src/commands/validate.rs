//! `judge validate`: would a judge accept these files as tests?

use std::fmt;
use std::path::PathBuf;

use blizzard_core::Case;
use blizzard_messages::style::{BAD, GOOD};
use blizzard_messages::text::{counted, harmless};
use serde::Serialize;

use crate::flags::Output;
use crate::input::Fault;
use crate::report::{Report, Status};
use crate::test_files;

/// Check that inputs keep the official limits and exact white space
#[derive(clap::Args)]
#[command(after_help = "Example:\n  judge validate tests/ extra.in")]
pub(crate) struct Args {
    /// Input files, folders or zips of them, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    output: Output,
}

pub(crate) fn run(args: Args) -> anyhow::Result<Status> {
    let mut files = Vec::new();
    for test in test_files::find_all(&args.paths)? {
        let input = test.input.read()?;
        let fault = Case::parse_official(&input.bytes).err().map(|error| input.fault(&error));
        files.push(Validated { path: input.name, official: fault.is_none(), fault });
    }
    args.output.emit(&Validation { files })
}

#[derive(Serialize)]
struct Validation {
    files: Vec<Validated>,
}

#[derive(Serialize)]
struct Validated {
    path: String,
    official: bool,
    fault: Option<Fault>,
}

impl Report for Validation {
    fn status(&self) -> Status {
        Status::finding_if(self.files.iter().any(|file| !file.official))
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Validated { path, fault, .. } in &self.files {
            if let Some(fault) = fault {
                writeln!(f, "{}: {fault}", harmless(path))?;
            }
        }
        let checked = counted(self.files.len(), "input");
        match self.files.iter().filter(|file| !file.official).count() {
            0 => writeln!(f, "{GOOD}Official:{GOOD:#} {checked} checked."),
            unofficial => writeln!(f, "{BAD}Not official:{BAD:#} {unofficial} of {checked}."),
        }
    }
}
