//! One case, through every engine and the reference.

use std::cell::RefCell;
use std::fmt;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use blizzard_core::{Backend, Board, Case};
use blizzard_gen::Profile;
use blizzard_reference::Game;

/// How many marbles of each colour have exploded.
pub type Counts = [u64; 3];

/// A solver under test. Besides the back ends, tests plant faulty ones.
pub trait Solver: Sync {
    /// What reports call it.
    fn name(&self) -> &'static str;
    /// The path that gives only the end result: the counts and the answer.
    fn solve(&self, case: &Case) -> (Counts, u64);
    /// The state after each spell.
    fn play(&self, case: &Case) -> impl Iterator<Item = (Board, Counts)>;
}

impl Solver for Backend {
    fn name(&self) -> &'static str {
        Backend::name(*self)
    }

    fn solve(&self, case: &Case) -> (Counts, u64) {
        let tally = Backend::solve(*self, case);
        (tally.exploded(), tally.score())
    }

    fn play(&self, case: &Case) -> impl Iterator<Item = (Board, Counts)> {
        let mut game = Backend::play(*self, case);
        std::iter::from_fn(move || {
            game.cast_next().map(|_| (game.board(), game.tally().exploded()))
        })
    }
}

/// Where an engine parts from the reference.
#[derive(Debug)]
pub(super) enum Disagreement {
    Board { engine: &'static str, spell: usize, expected: Vec<u8>, got: Vec<u8> },
    Counts { engine: &'static str, spell: usize, expected: Counts, got: Counts },
    Stopped { engine: &'static str, spell: usize },
    Answer { engine: &'static str, expected: (Counts, u64), got: (Counts, u64) },
    Text,
    Panic(String),
}

/// Checks the whole board and the counts after every spell, then the answer through the written and
/// re-read text. Returns what the case exercised, and its answer.
pub(super) fn check(engines: &[impl Solver], case: &Case) -> Result<(Profile, u64), Disagreement> {
    catch_quietly(|| {
        let mut reference = Game::new(case.board());
        let mut games: Vec<_> =
            engines.iter().map(|engine| (engine.name(), engine.play(case))).collect();
        let mut profile = Profile::default();
        for (spell, &cast) in (1..).zip(case.spells()) {
            profile = profile + Profile::cast(&mut reference, cast);
            for &mut (engine, ref mut game) in &mut games {
                let (board, got) = game.next().ok_or(Disagreement::Stopped { engine, spell })?;
                if !board.rows().eq(reference.rows()) {
                    let (expected, got) = (reference.line(), board.line());
                    return Err(Disagreement::Board { engine, spell, expected, got });
                }
                let expected = reference.exploded();
                if got != expected {
                    return Err(Disagreement::Counts { engine, spell, expected, got });
                }
            }
        }

        let reread = case.to_string().parse().ok().filter(|reread: &Case| reread == case);
        let reread = reread.ok_or(Disagreement::Text)?;
        let expected = (reference.exploded(), reference.score());
        for engine in engines {
            let got = engine.solve(&reread);
            if got != expected {
                return Err(Disagreement::Answer { engine: engine.name(), expected, got });
            }
        }
        Ok((profile, reference.score()))
    })
    .map_err(Disagreement::Panic)?
}

/// Turns a panic into its message. Shrinking repeats it hundreds of times, so it is not printed.
fn catch_quietly<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    thread_local! {
        /// Where a panic's message goes, while this thread is catching them.
        static CAUGHT: RefCell<Option<String>> = const { RefCell::new(None) };
    }
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            CAUGHT.with_borrow_mut(|caught| match caught {
                Some(message) => *message = panic.to_string().replace('\n', " "),
                None => usual(panic),
            });
        }));
    });

    CAUGHT.set(Some(String::new()));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    let message = CAUGHT.take();
    result.map_err(|_| message.unwrap_or_default())
}

impl fmt::Display for Disagreement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board { engine, spell, expected, got } => {
                let same = expected.iter().zip(got).take_while(|(a, b)| a == b).count();
                let [expected, got] = [expected, got].map(|line| line.get(same).unwrap_or(&0));
                let cell = same + 1;
                write!(
                    f,
                    "after spell {spell}, {engine} has {got} in cell {cell} and the reference {expected}"
                )
            }
            Self::Counts { engine, spell, expected, got } => write!(
                f,
                "after spell {spell}, {engine} has exploded {got:?} by colour and the reference {expected:?}"
            ),
            Self::Stopped { engine, spell } => write!(f, "{engine} stops before spell {spell}"),
            Self::Answer { engine, expected, got } => write!(
                f,
                "for the answer alone, {engine} gives {} from {:?} and the reference {} from {:?}",
                got.1, got.0, expected.1, expected.0
            ),
            Self::Text => write!(f, "its text does not read back as the same case"),
            Self::Panic(message) => message.fmt(f),
        }
    }
}
