//! Finding the case that a recipe asks for.
//!
//! A search may depend on its recipe, on what that names, and on the seed. It must never look at the
//! whole list of shapes, models or situations, or a new entry there would change every test.

use blizzard_core::Case;

use super::extreme::driven;
use crate::draft::CaseDraft;
use crate::guide::{Attempt, Goals, Guide};
use crate::rng::SeededRng;
use crate::{Shape, Subtask, shrink};

/// A search gives up after so many cells of openings, which takes about a minute.
const PATIENCE: usize = 1 << 30;

/// It gives up after so many walks from an example, or builds. Most recipes need one or two.
const WALKS: usize = 400;

/// How many edits are tried on an example. Few of its marbles are left as they were.
const EDITS: usize = 600;

/// How many attempts a guided game races.
const BEAM: usize = 24;

/// What one test must be and do.
#[derive(Clone, Copy)]
pub(crate) struct TestRecipe {
    /// The id of the message that says why the test is there: `why-` and its name.
    pub(crate) why: &'static str,
    pub(crate) opening: Opening,
    /// The subtask whose guarantees the game keeps.
    pub(crate) within: Subtask,
    /// What else the opening must be like.
    pub(crate) accepts: fn(&Case) -> bool,
    /// The names of the situations and models that the opening must set up, and the test then meet.
    pub(crate) sets_up: &'static str,
    /// The names of those that later spells must meet.
    pub(crate) later: &'static str,
    pub(crate) finish: Finish,
}

/// Where the board and the first spells come from.
#[derive(Clone, Copy)]
pub(crate) enum Opening {
    /// This one, whatever the seed.
    Fixed(&'static str),
    /// One of these shapes, with this N and M.
    Drawn(&'static [Shape], usize, usize),
    /// What this function builds.
    Built(fn(&mut SeededRng) -> CaseDraft),
    /// A random walk from this example, among the openings that set up as much. That is for what
    /// no shape gives in a million tries.
    Like(&'static str),
}

/// What becomes of an opening.
#[derive(Clone, Copy)]
pub(crate) enum Finish {
    AsItIs,
    /// It is cut down until a person can follow it.
    Shrunk,
    /// Random spells follow, up to this M.
    Prolonged(usize),
    /// Spells that serve the goals follow, up to this M, and keep the line's length within these bounds.
    Guided(usize, [usize; 2]),
    /// Of this many, with their later spells chosen for the most waves, the best is kept.
    Driven(usize),
}

impl TestRecipe {
    pub(crate) fn name(&self) -> &'static str {
        self.why.trim_start_matches("why-")
    }

    fn allows(&self, opening: &Case) -> bool {
        self.within.admits(opening) && (self.accepts)(opening)
    }

    /// The names of all that the test must cover or catch.
    pub(crate) fn duties(&self) -> impl Iterator<Item = &'static str> {
        self.sets_up.split_whitespace().chain(self.later.split_whitespace())
    }

    pub(crate) fn search(&self, seed: u64) -> Option<Case> {
        let rng = &mut SeededRng::named(seed, self.name());
        let later_rng = &mut SeededRng::new(rng.seed(), 0);
        let (early, goals) =
            (Goals::named(self.sets_up.split_whitespace()), Goals::named(self.duties()));
        let mut openings = self.openings(&early, rng);
        // A wider subtask has the tests of the narrower ones too.
        let stands_alone = self.within.narrower().next().is_none();
        let suits = |case: &Case| {
            goals.are_met_by(case) && (!stands_alone || self.within.needs_every_rule([case]))
        };
        match self.finish {
            Finish::AsItIs => openings.find_map(|it| it.case().filter(suits)),
            Finish::Shrunk => {
                let case = openings.find_map(|it| it.case().filter(suits))?;
                Some(shrink(&case, |it| it.board().size() == case.board().size() && suits(it)))
            }
            Finish::Prolonged(spells) => openings.find_map(|mut it| {
                it.spells.resize_with(spells, || later_rng.spell(it.size / 2));
                it.case().filter(suits)
            }),
            Finish::Guided(spells, [shortest, longest]) => {
                let (length, within) = (shortest..=longest, self.within);
                let guide =
                    Guide { goals: &goals, wants: None, within, spells, length, width: BEAM };
                openings.find_map(|it| guide.play(it, later_rng).case().filter(suits))
            }
            Finish::Driven(count) => {
                let games = openings.take(count).filter_map(|it| driven(&it.case()?));
                games.max_by_key(|&(_, merit)| merit).map(|(case, _)| case)
            }
        }
    }

    pub(crate) fn openings<'a>(
        &'a self,
        goals: &'a Goals,
        rng: &'a mut SeededRng,
    ) -> Box<dyn Iterator<Item = CaseDraft> + 'a> {
        match self.opening {
            Opening::Fixed(text) => Box::new(CaseDraft::parse(text).into_iter()),
            Opening::Built(build) => Box::new(
                (0..WALKS)
                    .map(move |_| build(rng))
                    .filter(|it| Attempt::of(it, goals).has_set_up(goals)),
            ),
            Opening::Like(text) => Box::new(
                (0..WALKS).filter_map(|_| Some(self.walk(CaseDraft::parse(text)?, goals, rng))),
            ),
            Opening::Drawn(shapes, size, spells) => Box::new(
                (0..PATIENCE / (size * size * spells))
                    .filter_map(move |_| rng.pick(shapes).draw(size, spells, rng).ok())
                    .filter(|case| self.allows(case))
                    .map(|case| CaseDraft::of(&case))
                    .filter(|draft| {
                        self.sets_up.is_empty() || Attempt::of(draft, goals).has_set_up(goals)
                    }),
            ),
        }
    }

    /// Keeps each edit that leaves the goals no harder to meet: as many harms have shown, and the line,
    /// at whose end the others must show, is no longer.
    fn walk(&self, mut draft: CaseDraft, goals: &Goals, rng: &mut SeededRng) -> CaseDraft {
        let example = Attempt::of(&draft, goals);
        let is_as_good = |attempt: Attempt| {
            attempt.has_set_up(goals)
                && attempt.harms_shown() >= example.harms_shown()
                && attempt.position.line.len() <= example.position.line.len()
        };
        for _ in 0..EDITS {
            let mut edited = draft.clone();
            (0..rng.within(1..=2)).for_each(|_| edited.edit(rng));
            if edited != draft
                && edited.has_official_line()
                && is_as_good(Attempt::of(&edited, goals))
                && edited.case().is_some_and(|case| self.allows(&case))
            {
                draft = edited;
            }
        }
        draft
    }
}
