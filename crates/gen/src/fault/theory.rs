//! Several bugs in one program, and its game.

use std::mem;

use blizzard_core::{Board, Case, Direction, Spell};
use blizzard_reference::Phase as Step;

use super::{BugModel, Outcome, Phase, Rules, Simulator};

/// The bugs that a program is thought to have, each in the very form that fits its answers.
///
/// The empty theory plays by the rules.
#[derive(Clone, Debug, Default)]
pub struct Theory {
    /// One for each bug.
    pub models: Vec<&'static BugModel>,
}

impl Theory {
    /// For each bug, the name of its [`Mistake`](crate::Mistake) or the id of its [`Misreading`](crate::Misreading).
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.models.iter().map(|model| model.family())
    }

    /// Whether it has no bug.
    pub fn is_empty(&self) -> bool {
        self.models.is_empty()
    }

    /// This theory without its bug number `index`.
    pub fn without(&self, index: usize) -> Self {
        let mut rest = self.clone();
        rest.models.remove(index);
        rest
    }

    /// What the program makes of `case`. `None` if two of its bugs strike in the same step of a
    /// spell, since what happens then depends on how it is written.
    pub fn run(&self, case: &Case) -> Option<Outcome> {
        if let [only] = self.models[..] {
            return Some(only.rules.run(case));
        }
        let mut game = self.play(case.board());
        case.spells().iter().for_each(|&spell| game.cast(spell, |_, _| {}));
        (!game.has_clashed).then(|| game.game.outcome())
    }

    /// The game on `board` before its first spell, to be watched phase by phase.
    pub fn play(&self, board: &Board) -> MistakenGame {
        let all_rules = || self.models.iter().map(|model| &model.rules);
        let misled = all_rules().find(|rules| rules.spiral.is_some()).unwrap_or(&Rules::RIGHT);
        MistakenGame {
            bugs: all_rules().map(|rules| Bug { rules, buffer: Vec::new() }).collect(),
            game: Box::new(misled.start(board)),
            true_cells: misled.spiral.map(|spiral| spiral.true_cells(board.size())),
            has_clashed: false,
        }
    }
}

/// A game as a program with a [`Mistake`](crate::Mistake), or a whole [`Theory`], plays it: a spell at a time.
#[derive(Clone, Debug)]
pub struct MistakenGame {
    bugs: Vec<Bug>,
    game: Box<Simulator>,
    /// Where each place of the program's line lies on the right spiral, if it walks another.
    true_cells: Option<Vec<usize>>,
    has_clashed: bool,
}

#[derive(Clone, Debug)]
struct Bug {
    rules: &'static Rules,
    /// Its own [`Simulator::buffer`], which is lent to the game whenever it plays.
    buffer: Vec<u8>,
}

impl MistakenGame {
    /// Casts `spell`, and shows `watch` each phase that ends, the line and the score so far.
    ///
    /// The line runs from cell 1, with 0 for a hole, and may be longer than the board. Once the program
    /// has crashed, nothing more is shown.
    pub fn cast_watched(&mut self, spell: Spell, mut watch: impl FnMut(Step, &[u8], u64)) {
        let true_cells = self.true_cells.clone();
        self.cast(spell, |phase, game| match &true_cells {
            None => watch(phase, &game.line, game.score),
            Some(cells) => {
                let mut line = vec![0; cells.len()];
                cells.iter().zip(&game.line).for_each(|(&cell, &marble)| line[cell] = marble);
                watch(phase, &line, game.score);
            }
        });
    }

    fn cast(&mut self, spell: Spell, mut watch: impl FnMut(Step, &Simulator)) {
        let game = &mut self.game;
        if !self.bugs.iter_mut().any(|bug| bug.lend(game, |game, rules| (rules.skips)(game, spell)))
        {
            let misaimed = self.bugs.iter().filter(|bug| bug.rules.aim != Direction::ALL);
            let spell = misaimed.fold(spell, |spell, bug| bug.rules.aimed(spell));
            for phase in Phase::OF_A_SPELL {
                match self.leader(phase, spell) {
                    Some(index) => self.bugs[index].lend(&mut self.game, |game, rules| {
                        game.play(phase, rules, spell, &mut watch);
                    }),
                    None => self.game.play(phase, &Rules::RIGHT, spell, &mut watch),
                }
            }
        }
        self.game.spell += 1;
    }

    /// The bug that the game follows in this step. If several could, each tries the step aside, and
    /// the one that strays from the rules leads. The others keep what they noted in their buffers.
    fn leader(&mut self, phase: Phase, spell: Spell) -> Option<usize> {
        let is_in_phase = |bug: &Bug| bug.rules.changes[phase as usize];
        let first = self.bugs.iter().position(is_in_phase)?;
        if !self.bugs[first + 1..].iter().any(is_in_phase) {
            return Some(first);
        }
        let tried = |rules, buffer: &[u8]| {
            let mut game = Simulator { buffer: buffer.to_vec(), ..(*self.game).clone() };
            game.play(phase, rules, spell, |_, _| {});
            game
        };
        let right = tried(&Rules::RIGHT, &[]);
        let mut leader = None;
        for (index, bug) in self.bugs.iter_mut().enumerate().filter(|(_, bug)| is_in_phase(bug)) {
            let game = tried(bug.rules, &bug.buffer);
            let strays = game.outcome() != right.outcome() || !game.marbles().eq(right.marbles());
            self.has_clashed |= strays && leader.is_some();
            match leader {
                None if strays => leader = Some(index),
                _ => bug.buffer = game.buffer,
            }
        }
        leader
    }
}

impl Bug {
    fn lend<T>(
        &mut self,
        game: &mut Simulator,
        act: impl FnOnce(&mut Simulator, &Rules) -> T,
    ) -> T {
        mem::swap(&mut self.buffer, &mut game.buffer);
        let result = act(game, self.rules);
        mem::swap(&mut self.buffer, &mut game.buffer);
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Mix, fault};

    fn theory(names: &[&str]) -> Theory {
        Theory { models: names.iter().map(|name| fault::named(name)).collect() }
    }

    #[test]
    fn a_theory_of_one_bug_plays_as_its_model() {
        for (model, index) in fault::all().iter().flat_map(|m| (0..60).map(move |i| (m, i))) {
            let case = Mix::Small.case(1, index);
            let mut game = theory(&[model.name]).play(case.board());
            case.spells().iter().for_each(|&spell| game.cast_watched(spell, |_, _, _| {}));
            assert_eq!(game.game.outcome(), model.rules.run(&case), "{}\n{case}", model.name);
        }
    }

    /// `empty-crash` shares the regrouping with them, and does nothing while there are marbles.
    #[test]
    fn a_bug_keeps_its_buffer_while_it_does_no_harm() {
        for name in ["buffer-never-cleared", "regrouping-peeks-past-the-end"] {
            let (alone, both) = (theory(&[name]), theory(&["empty-crash", name]));
            let mut shown = 0;
            for case in (0..3_000).map(|index| Mix::Small.case(1, index)) {
                if let outcome @ Some(Outcome::Score(_)) = both.run(&case) {
                    assert_eq!(outcome, alone.run(&case), "{name}\n{case}");
                    shown += usize::from(alone.models[0].rules.is_caught_by(&case));
                }
            }
            assert!(shown > 5, "{name} showed {shown} times");
        }
    }

    #[test]
    fn two_bugs_that_strike_in_one_step_predict_nothing() {
        let case = crate::draft::CaseDraft::parse("3; 111333; 1,1").unwrap().case().unwrap();
        assert_eq!(theory(&["last-group-dropped", "pair-swapped"]).run(&case), None);
        assert!(theory(&["last-group-dropped", "ice-scored"]).run(&case).is_some());
    }
}
