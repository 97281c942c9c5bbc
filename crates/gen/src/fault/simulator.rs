//! A solution on a plain list, with a seam wherever real solutions go wrong.

use std::ops::Range;

use blizzard_core::limits::EXPLODING_GROUP;
use blizzard_core::{Board, Case, Direction, Spell};
use blizzard_reference::Phase;

use super::Outcome;

/// How each step is carried out. A fault replaces one field of [`Rules::RIGHT`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    /// Whether a spell is passed over altogether.
    pub(crate) skips: fn(&Simulator, Spell) -> bool,
    /// The directions for d = 1 to 4.
    pub(crate) aim: [Direction; 4],
    pub(crate) ice: fn(&mut Simulator, Spell),
    /// The smallest group that explodes.
    pub(crate) threshold: usize,
    /// Whether a wave misses a group that is long enough. It meets the groups from the front.
    pub(crate) spares: fn(&Simulator, &Group) -> bool,
    pub(crate) blast: fn(&mut Simulator, Group),
    pub(crate) regroup: fn(&mut Simulator),
}

/// A group, as indices into the line.
pub(crate) type Group = Range<usize>;

impl Rules {
    pub(crate) const RIGHT: Self = Self {
        skips: |_, _| false,
        aim: Direction::ALL,
        ice: Simulator::ice,
        threshold: EXPLODING_GROUP,
        spares: |_, _| false,
        blast: Simulator::blast,
        regroup: Simulator::regroup,
    };

    pub(crate) fn run(&self, case: &Case) -> Outcome {
        let mut game = Simulator::new(case.board());
        for &spell in case.spells() {
            game.cast(self, spell, |_, _| {});
            if game.crashed {
                return Outcome::Crash;
            }
        }
        Outcome::Score(game.score)
    }

    pub(crate) fn strike(&self, game: &mut Simulator, spell: Spell) {
        (self.ice)(game, Spell { direction: self.aim[spell.direction.code() - 1], ..spell });
    }

    pub(crate) fn is_caught_by(&self, case: &Case) -> bool {
        self.run(case) != Self::RIGHT.run(case)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Simulator {
    /// The cells from 1 to the last marble.
    pub(crate) line: Vec<u8>,
    /// The line as it was before this spell's first wave.
    pub(crate) before_waves: Vec<u8>,
    /// Free for a fault that carries something from one spell to the next.
    pub(crate) buffer: Vec<u8>,
    pub(crate) capacity: usize,
    pub(crate) radius: usize,
    pub(crate) score: u64,
    /// How many spells came before this one.
    pub(crate) spell: usize,
    /// How many waves this spell has had.
    pub(crate) waves: usize,
    /// How many groups this wave has exploded so far.
    pub(crate) blasts: usize,
    pub(crate) crashed: bool,
}

impl Simulator {
    pub(crate) fn new(board: &Board) -> Self {
        Self {
            line: board.marbles(),
            before_waves: Vec::new(),
            buffer: Vec::new(),
            capacity: board.capacity(),
            radius: board.radius(),
            score: 0,
            spell: 0,
            waves: 0,
            blasts: 0,
            crashed: false,
        }
    }

    pub(crate) fn cast(
        &mut self,
        rules: &Rules,
        spell: Spell,
        mut watch: impl FnMut(Phase, &Self),
    ) {
        let mut show = |game: &Self, phase| {
            if !game.crashed {
                watch(phase, game);
            }
        };
        if !(rules.skips)(self, spell) {
            rules.strike(self, spell);
            show(self, Phase::Ice);
            self.slide();
            show(self, Phase::Slide);
            self.before_waves.clone_from(&self.line);
            self.waves = 0;
            while self.wave(rules) {
                show(self, Phase::Wave);
                self.slide();
                show(self, Phase::Slide);
                self.waves += 1;
            }
            (rules.regroup)(self);
            show(self, Phase::Regroup);
        }
        self.spell += 1;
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
        self.blasts = 0;
        let mut from = 0;
        while let Some(group) = self.next_group(from, rules.threshold) {
            from = group.end;
            if !(rules.spares)(self, &group) {
                (rules.blast)(self, group);
                self.blasts += 1;
            }
        }
        self.blasts > 0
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
        // A long group that a fault left over counts as three, so that sizes stay colours.
        let pairs = self.line.chunk_by(u8::eq).map(|group| [group.len().min(3) as u8, group[0]]);
        self.line = pairs.take(capacity.div_ceil(2)).collect::<Vec<_>>().into_flattened();
        self.line.truncate(capacity);
    }

    /// Takes the last group off the line.
    pub(crate) fn pop_group(&mut self) -> Vec<u8> {
        let length = self.line.chunk_by(u8::eq).next_back().map_or(0, <[u8]>::len);
        self.line.split_off(self.line.len() - length)
    }
}
