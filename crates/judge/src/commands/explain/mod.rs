//! `judge explain`: what happens in a case, phase by phase.

mod spells;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::ensure;
use blizzard_gen::Mistake;
use blizzard_messages::text::harmless;
use blizzard_messages::{Message, Note, Part, Tone, message, say};
use blizzard_picture::{Layout, Story, TooLarge, View};
use blizzard_reference::Phase;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::report::Status;
use crate::terminal::{self, lang};
use crate::{input, picture, save};
use spells::Spells;

/// A longer view is summed up, unless its spells were picked.
const UNASKED_LINES: usize = 400;
/// A longer view is cut off, unless all of it was asked for.
const ASKED_LINES: usize = 3000;

const PHASES: [(&str, Phase); 4] = [
    ("ice", Phase::Ice),
    ("slide", Phase::Slide),
    ("wave", Phase::Wave),
    ("regroup", Phase::Regroup),
];

const AFTER_HELP: &str = "\
Examples:
  judge explain case.in                          every phase of every spell
  judge explain case.in --spell 2-3 --line       two spells, unrolled
  judge explain case.in --bare --phase regroup   a grid for each spell, to diff with your own
  judge explain case.in --mistake stale-tail     the right board beside a wrong one
  judge explain case.in --html case.html         a page that plays it";

/// Draw what happens in a case, in the terminal or as a page
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    /// The input, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Show one spell or a range, counted from 1: 3, 2-5 or 4-
    #[arg(long, value_name = "K|A-B")]
    spell: Option<Spells>,
    /// Unroll the spiral into a line
    #[arg(long)]
    line: bool,
    /// Print only the numbers of each board, to diff with a program's own
    #[arg(long, conflicts_with = "mistake")]
    bare: bool,
    /// With --bare, print only the boards after these phases
    #[arg(long, value_name = "PHASES", requires = "bare", value_delimiter = ',', value_parser = phase())]
    phase: Vec<Phase>,
    /// Show the right board beside this mistake's, from where they part
    #[arg(long, value_name = "NAME", value_parser = mistake())]
    mistake: Option<&'static Mistake>,
    /// Print everything, however long
    #[arg(long)]
    all: bool,
    /// Write a self-contained page instead, or print it for -
    #[arg(long, value_name = "OUT", conflicts_with_all = ["line", "bare", "all"])]
    html: Option<PathBuf>,
    /// Replace OUT if it exists
    #[arg(long, requires = "html")]
    force: bool,
}

pub(crate) fn run(args: Args) -> anyhow::Result<Status> {
    let case = input::read_case(&args.file)?;
    let count = case.spells().len();
    let spells = args.spell.map_or(Ok(1..=count), |spells| spells.among(count))?;
    let story = Story::new(&case, spells, args.mistake.into(), lang()).map_err(with_advice)?;
    let layout = if args.line { Layout::Line } else { Layout::Boards };
    match &args.html {
        Some(out) => write_page(&story, out, &args)?,
        None if args.bare => print_bare(&story, layout, &args)?,
        None => print_view(&View::new(&story, layout, picture::width()), &args)?,
    }
    Ok(Status::Clean)
}

fn with_advice(refusal: TooLarge) -> Message {
    match refusal {
        TooLarge::Board(_) => message!("explain-solve-instead", reason = refusal.message()),
        _ => message!("explain-pick-spells", reason = refusal.message()),
    }
}

/// What the mistake is, and how to put it right.
fn introduction(mistake: &Mistake) -> Note {
    let (name, lang) = (mistake.name(), terminal::lang());
    let note = Note::new(
        Tone::Bad,
        format!("{}: {}", mistake.title().say(lang), mistake.description().say(lang)),
    );
    note.stressing(name).with([Part::Text(mistake.hint().say(lang))])
}

fn write_page(story: &Story, out: &Path, args: &Args) -> anyhow::Result<()> {
    let page = || story.page(args.mistake.map(introduction).as_slice()).map_err(with_advice);
    if out.as_os_str() == "-" {
        return terminal::print(page()?);
    }
    ensure!(
        !save::is_same_file(out, &args.file),
        message!("file-is-the-input", name = out.to_string_lossy())
    );
    save::check_free(out, args.force)?;
    save::write(out, page()?, args.force)?;
    terminal::print(say!(lang(), "explain-wrote", file = harmless(out.display())) + "\n")
}

fn print_bare(story: &Story, layout: Layout, args: &Args) -> anyhow::Result<()> {
    let every_phase = PHASES.map(|(_, phase)| phase);
    let phases = if args.phase.is_empty() { &every_phase } else { &args.phase[..] };
    // What goes to a file or to diff is never cut.
    let limit = match args.spell {
        _ if args.all || !io::stdout().is_terminal() => usize::MAX,
        Some(_) => ASKED_LINES,
        None => UNASKED_LINES,
    };
    print_lines(story.bare(layout, phases), limit)
}

fn print_view(view: &View<'_>, args: &Args) -> anyhow::Result<()> {
    if let Some(mistake) = args.mistake {
        terminal::print(introduction(mistake).for_terminal(terminal::wrap_width()) + "\n")?;
    }
    match args.spell {
        _ if args.all => print_lines(view.lines(), usize::MAX),
        Some(_) => print_lines(view.lines(), ASKED_LINES),
        None => {
            terminal::print(view.summed_up_beyond(UNASKED_LINES, &say!(lang(), "explain-more")))
        }
    }
}

fn print_lines(mut lines: impl Iterator<Item = String>, limit: usize) -> anyhow::Result<()> {
    lines.by_ref().take(limit).try_for_each(|line| terminal::print(line + "\n"))?;
    if lines.next().is_some() {
        terminal::note(say!(lang(), "explain-stopped", count = limit));
    }
    Ok(())
}

fn phase() -> impl TypedValueParser<Value = Phase> {
    PossibleValuesParser::new(PHASES.map(|(name, _)| name)).try_map(|name| {
        PHASES
            .into_iter()
            .find(|(known, _)| *known == name)
            .map(|(_, phase)| phase)
            .ok_or("no such phase")
    })
}

fn mistake() -> impl TypedValueParser<Value = &'static Mistake> {
    let names = Mistake::all()
        .iter()
        .map(|m| PossibleValue::new(m.name()).help(m.description().to_string()));
    PossibleValuesParser::new(names).try_map(|name| Mistake::named(&name).ok_or("no such mistake"))
}
