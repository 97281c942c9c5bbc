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
    let bar = terminal::progress(case.spells().len() as u64);
    let report = |spells_done| bar.set_position(spells_done as u64);
    let answer = match args.engine {
        Engine::Auto => Backend::auto().solve_with_progress(&case, report).score(),
        Engine::Portable => Backend::portable().solve_with_progress(&case, report).score(),
        Engine::Reference => {
            let mut game = blizzard_reference::Game::new(case.board());
            bar.wrap_iter(case.spells().iter()).for_each(|&spell| game.cast(spell));
            game.score()
        }
    };
    drop(bar);
    terminal::print(format_args!("{answer}\n"))?;
    Ok(Status::Clean)
}
