//! `judge solve`: the answer to one input.

use std::path::PathBuf;

use blizzard_core::Backend;

use crate::report::Status;
use crate::{input, terminal};

/// Print the answer to an input
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  judge solve my.in\n  judge gen -n 7 | judge solve")]
pub(crate) struct Args {
    /// The input, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Which solver to use
    #[arg(long, value_enum, default_value_t = Engine::Auto)]
    engine: Engine,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Engine {
    /// The fastest back end for this CPU
    Auto,
    /// The back end in safe Rust
    Portable,
    /// The rules acted out on the grid
    Reference,
}

pub(crate) fn run(args: Args) -> anyhow::Result<Status> {
    let case = input::read_case(&args.file)?;
    let answer = match args.engine {
        Engine::Auto => Backend::auto().solve(&case).score(),
        Engine::Portable => Backend::portable().solve(&case).score(),
        Engine::Reference => blizzard_reference::answer(&case),
    };
    terminal::print(format_args!("{answer}\n"))?;
    Ok(Status::Clean)
}
