//! The path that computes every marble, against the witnesses, spell by spell.
//!
//! A game is cut into a few *stretches*. At the start of each, the list and the reference take up the
//! solver's board, and follow it for as long as their allowance lasts: on an official case, to the end.
//! Past that, the back ends are compared with each other alone.

use std::array;
use std::collections::BTreeMap;

use blizzard_core::{Board, Case, Game, Spell};

use super::list::{ListGame, trimmed};
use super::{Counts, Effort, Solver, Totals};

const STRETCHES: usize = 3;

/// Marbles that the list may pass over in a stretch, at about 8 ns each.
const LIST_ALLOWANCE: u64 = 3_000_000;

/// Cells that the reference may pass over in a stretch, at about 7 ns each. It gets [`FEWEST_PASSES`]
/// over a board in any case, unless that would take more than [`MOST_CELLS`], and so too much memory.
const REFERENCE_ALLOWANCE: u64 = 60_000;
const FEWEST_PASSES: u64 = 10;
const MOST_CELLS: u64 = 4_000_000;

/// What a spell costs by itself, in marbles. It also stands for the bytes of a [`Position`].
const OVERHEAD: u64 = 64;

/// Bytes of positions to remember, besides those at the ends of stretches.
const MEMORY: u64 = 2_000_000;

/// A game between two spells.
#[derive(PartialEq)]
pub(super) struct Position {
    pub(super) marbles: Vec<u8>,
    pub(super) exploded: Counts,
}

/// Positions by the number of spells cast. The last is always there.
pub(super) type Record = BTreeMap<usize, Position>;

/// Plays `case` with every solver. An error says where one parts from a witness or from another.
pub(super) fn check<S: Solver>(
    solvers: &[S],
    case: &Case,
    effort: Effort,
    totals: &mut Totals,
) -> Result<Record, String> {
    let each = solvers.iter().map(|solver| (solver, solver.backend().play(case))).collect();
    let mut games = Games { each, spells: 0, list: ListGame::new(case.board()) };
    let scale = if case.check_official().is_ok() { u64::MAX } else { effort.scale() };
    let cells = case.board().capacity() as u64;
    let least = (FEWEST_PASSES * cells).max(REFERENCE_ALLOWANCE);
    let for_reference = if least / scale > MOST_CELLS { 0 } else { least.saturating_mul(scale) };

    games.expect("the list", &games.list_position())?;
    let mut record = Record::from([(0, games.list_position())]);
    let mut memory = MEMORY;
    let mut reference = None;
    for stretch in case.spells().chunks(case.spells().len().div_ceil(STRETCHES).max(1)) {
        let start = &record[&games.spells];
        (games.list.line, games.list.exploded) = (start.marbles.clone(), start.exploded);
        if reference.is_none() && for_reference > 0 {
            reference = Some(Reference::new(&games.board()?, start.exploded));
        }
        let mut list_allowance = LIST_ALLOWANCE.saturating_mul(scale);
        let mut reference_allowance = for_reference;
        for &spell in stretch {
            games.cast(spell)?;
            if list_allowance == 0 {
                reference = None;
                games.expect_same_counts()?;
                totals.profile.spells += 1;
                totals.checked_against.ourselves += 1;
                continue;
            }
            let cost = games.list.line.len() as u64 + OVERHEAD;
            list_allowance = list_allowance.saturating_sub(cost);
            let profile = games.list.cast(spell);
            totals.profile = totals.profile + profile;
            let position = games.list_position();

            let is_affordable = spend(&mut reference_allowance, (profile.waves + 2) * cells);
            reference = reference.filter(|_| is_affordable);
            if let Some(reference) = &mut reference {
                games.expect("the reference", &reference.cast(spell))?;
                totals.checked_against.reference += 1;
            } else {
                totals.checked_against.list += 1;
            }
            games.expect("the list", &position)?;
            if spend(&mut memory, cost) {
                record.insert(games.spells, position);
            }
        }
        record.insert(games.spells, games.agreed()?);
    }
    games.board()?;
    Ok(record)
}

fn spend(allowance: &mut u64, cost: u64) -> bool {
    allowance.checked_sub(cost).map(|rest| *allowance = rest).is_some()
}

/// The solvers' games, in step.
struct Games<'a, S> {
    each: Vec<(&'a S, Game<'a>)>,
    spells: usize,
    list: ListGame,
}

impl<S: Solver> Games<'_, S> {
    fn cast(&mut self, spell: Spell) -> Result<(), String> {
        self.spells += 1;
        for (solver, game) in &mut self.each {
            if game.cast_next() != Some(spell) {
                return Err(format!("{} does not cast spell {}", name(*solver), self.spells));
            }
        }
        Ok(())
    }

    fn list_position(&self) -> Position {
        Position { marbles: self.list.line.clone(), exploded: self.list.exploded }
    }

    fn expect(&self, witness: &str, expected: &Position) -> Result<(), String> {
        self.each.iter().try_for_each(|(solver, game)| {
            let got = Position { marbles: solver.marbles(game), exploded: solver.counts(game) };
            got.difference(witness, expected).map_or(Ok(()), |difference| {
                Err(format!("after spell {}, {} {difference}", self.spells, name(*solver)))
            })
        })
    }

    fn expect_same_counts(&self) -> Result<(), String> {
        let mut counts = self.each.iter().map(|(solver, game)| solver.counts(game));
        let first = counts.next();
        if counts.all(|other| Some(other) == first) { Ok(()) } else { self.agreed().map(drop) }
    }

    /// The position that all the solvers have.
    fn agreed(&self) -> Result<Position, String> {
        let (solver, game) = &self.each[0];
        let first = Position { marbles: solver.marbles(game), exploded: solver.counts(game) };
        self.expect(name(*solver), &first).map(|()| first)
    }

    /// The first solver's board, which the list's own spiral must unroll into that solver's marbles.
    fn board(&self) -> Result<Board, String> {
        let (solver, game) = &self.each[0];
        let board = solver.board(game);
        if ListGame::new(&board).line == solver.marbles(game) {
            return Ok(board);
        }
        Err(format!("after spell {}, the board of {} is not its line", self.spells, name(*solver)))
    }
}

pub(super) fn name(solver: &impl Solver) -> &'static str {
    solver.backend().name()
}

impl Position {
    /// How this differs from what `witness` has, as the end of a sentence.
    pub(super) fn difference(&self, witness: &str, expected: &Self) -> Option<String> {
        if self.marbles != expected.marbles {
            let same =
                self.marbles.iter().zip(&expected.marbles).take_while(|(a, b)| a == b).count();
            let [got, expected] = [self, expected].map(|position| {
                position.marbles.get(same).map_or("nothing".to_owned(), u8::to_string)
            });
            return Some(format!("has {got} in cell {} and {witness} {expected}", same + 1));
        }
        let (got, expected) = (self.exploded, expected.exploded);
        (got != expected)
            .then(|| format!("has exploded {got:?} by colour and {witness} {expected:?}"))
    }
}

/// The reference, started in the middle of a game.
struct Reference {
    game: blizzard_reference::Game,
    exploded_before: Counts,
}

impl Reference {
    fn new(board: &Board, exploded_before: Counts) -> Self {
        Self { game: blizzard_reference::Game::new(board), exploded_before }
    }

    fn cast(&mut self, spell: Spell) -> Position {
        self.game.cast(spell);
        let exploded = array::from_fn(|i| self.exploded_before[i] + self.game.exploded()[i]);
        Position { marbles: trimmed(self.game.line()), exploded }
    }
}
