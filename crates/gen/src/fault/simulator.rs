//! A solution on a plain list, which follows whatever [`Rules`] it is given.

use std::ops::Range;

use blizzard_core::{Board, Spell};
use blizzard_reference::Phase as Step;

use super::{Outcome, Phase, Rules};

/// A group, as indices into the line.
pub(crate) type Group = Range<usize>;

/// A group that exploded, and the line as it lay when that wave began.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Blast {
    /// How many waves of the spell came before.
    pub(crate) wave: usize,
    pub(crate) size: usize,
    pub(crate) colour: u8,
    /// How many marbles lay before it, and how many after.
    pub(crate) before: usize,
    pub(crate) after: usize,
    /// The colours right beside it, with 0 for an end of the line.
    pub(crate) neighbours: [u8; 2],
}

impl Blast {
    pub(crate) fn end(&self) -> usize {
        self.before + self.size
    }

    /// Whether the marbles right beside it meet, and are of one colour.
    pub(crate) fn joins_its_neighbours(&self) -> bool {
        matches!(self.neighbours, [left, right] if left == right && left != 0)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Simulator {
    /// The cells from 1 to the last marble.
    pub(crate) line: Vec<u8>,
    /// The line as this spell's ice left it, holes and all.
    pub(crate) struck: Vec<u8>,
    /// The line as the last regrouping found it.
    pub(crate) settled: Vec<u8>,
    /// This spell's explosions so far, in order.
    pub(crate) blasts: Vec<Blast>,
    /// Free for a model that carries something from one spell to the next.
    pub(crate) buffer: Vec<u8>,
    pub(crate) capacity: usize,
    pub(crate) radius: usize,
    pub(crate) score: u64,
    /// How many spells came before this one.
    pub(crate) spell: usize,
    /// How many waves this spell has had.
    pub(crate) waves: usize,
    /// How many groups this wave has exploded so far.
    pub(crate) in_wave: usize,
    pub(crate) crashed: bool,
}

impl Simulator {
    pub(crate) fn new(board: &Board) -> Self {
        Self::on_line(board.size(), board.marbles())
    }

    pub(crate) fn on_line(size: usize, line: Vec<u8>) -> Self {
        Self { line, capacity: size * size - 1, radius: size / 2, ..Self::default() }
    }

    /// Goes on from another line and score.
    pub(crate) fn resume(&mut self, line: &[u8], score: u64) {
        line.clone_into(&mut self.line);
        self.score = score;
    }

    pub(crate) fn outcome(&self) -> Outcome {
        if self.crashed { Outcome::Crash } else { Outcome::Score(self.score) }
    }

    /// The line without its holes.
    pub(crate) fn marbles(&self) -> impl Iterator<Item = u8> {
        self.line.iter().copied().filter(|&marble| marble != 0)
    }

    pub(crate) fn cast(&mut self, rules: &Rules, spell: Spell) {
        if !(rules.skips)(self, spell) {
            for phase in Phase::OF_A_SPELL {
                self.play(phase, rules, rules.aimed(spell), |_, _| {});
            }
        }
        self.spell += 1;
    }

    /// Shows `watch` each step that ends. After a crash, nothing happens.
    pub(crate) fn play(
        &mut self,
        phase: Phase,
        rules: &Rules,
        spell: Spell,
        mut watch: impl FnMut(Step, &Self),
    ) {
        let mut show = |game: &Self, step| {
            if !game.crashed {
                watch(step, game);
            }
        };
        match phase {
            _ if self.crashed => {}
            Phase::Read | Phase::Score => {}
            Phase::Ice => {
                (rules.ice)(self, spell);
                self.struck.clone_from(&self.line);
                show(self, Step::Ice);
                self.slide();
                show(self, Step::Slide);
            }
            Phase::Explode => {
                self.waves = 0;
                self.blasts.clear();
                while self.wave(rules) {
                    show(self, Step::Wave);
                    self.slide();
                    show(self, Step::Slide);
                    self.waves += 1;
                }
            }
            Phase::Regroup => {
                (rules.regroup)(self);
                show(self, Step::Regroup);
            }
        }
    }

    pub(crate) fn ice(&mut self, spell: Spell) {
        spell.cells().for_each(|cell| _ = self.take(cell));
    }

    /// Empties the cell with this number, and returns what it held.
    pub(crate) fn take(&mut self, cell: usize) -> u8 {
        self.line.get_mut(cell - 1).map_or(0, std::mem::take)
    }

    pub(crate) fn slide(&mut self) {
        self.line.retain(|&marble| marble != 0);
    }

    fn wave(&mut self, rules: &Rules) -> bool {
        self.in_wave = 0;
        let (mut from, mut last_colour) = (0, 0);
        while let Some(group) = self.next_group(from, rules.threshold) {
            let colour = self.line[group.start];
            let left = if group.start == from { last_colour } else { self.line[group.start - 1] };
            (from, last_colour) = (group.end, colour);
            if !(rules.spares)(self, &group) {
                self.blasts.push(Blast {
                    wave: self.waves,
                    size: group.len(),
                    colour,
                    before: group.start,
                    after: self.line.len() - group.end,
                    neighbours: [left, self.line.get(group.end).copied().unwrap_or(0)],
                });
                (rules.blast)(self, group);
                self.in_wave += 1;
            }
        }
        self.in_wave > 0
    }

    /// The explosions of the last whole wave.
    pub(crate) fn last_wave(&self) -> impl Iterator<Item = &Blast> {
        self.blasts.iter().filter(|blast| blast.wave + 1 == self.waves)
    }

    /// The first group of at least `length` marbles that starts at or after `from`.
    pub(crate) fn next_group(&self, from: usize, length: usize) -> Option<Group> {
        let (mut run, mut colour) = (0, 0);
        let reached = self.line[from..].iter().position(|&marble| {
            run = run * usize::from(marble == colour) + 1;
            colour = marble;
            run == length
        })?;
        let start = from + reached + 1 - length;
        Some(start..start + self.line[start..].iter().take_while(|&&m| m == colour).count())
    }

    pub(crate) fn is_last(&self, group: &Group) -> bool {
        group.end == self.line.len()
    }

    pub(crate) fn blast(&mut self, group: Group) {
        self.score += u64::from(self.line[group.start]) * group.len() as u64;
        self.line[group].fill(0);
    }

    pub(crate) fn regroup(&mut self) {
        self.regroup_into(self.capacity);
    }

    pub(crate) fn regroup_into(&mut self, capacity: usize) {
        std::mem::swap(&mut self.line, &mut self.settled);
        self.line.clear();
        for group in self.settled.chunk_by(u8::eq).take(capacity.div_ceil(2)) {
            // A long group that a model left over counts as three, so that sizes stay colours.
            self.line.extend([group.len().min(3) as u8, group[0]]);
        }
        self.line.truncate(capacity);
    }

    /// Takes the last group off the line.
    pub(crate) fn pop_group(&mut self) -> Vec<u8> {
        let length = self.line.chunk_by(u8::eq).next_back().map_or(0, <[u8]>::len);
        self.line.split_off(self.line.len() - length)
    }
}
