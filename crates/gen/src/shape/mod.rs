//! Named kinds of case, each built to provoke what uniform data rarely does.

mod avalanche;
mod chains;
mod lines;

use std::fmt;

use blizzard_core::{Board, Case, CaseError, Direction, Spell};

use crate::rng::SeededRng;
pub(crate) use avalanche::avalanche;

/// A kind of case that can be generated for any N and M.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Shape {
    /// A full board of random marbles, and random spells.
    Uniform,
    /// Only two of the three colours.
    TwoColours,
    /// Mostly groups of three.
    Triples,
    /// A full board with no two neighbours alike, which regrouping doubles.
    Singles,
    /// No marbles.
    Empty,
    /// One to six marbles.
    NearlyEmpty,
    /// A board that is exactly full, or regroups to the brim.
    ExactlyFull,
    /// A line that regrouping makes shorter.
    Shrinking,
    /// One chain through most of the board.
    DeepChain,
    /// Two chains that run into each other.
    MeetingChains,
    /// Several chains that end together, and leave one long group.
    Converging,
    /// Chains that reach the first and the last marble.
    BothEnds,
    /// Every spell reaches the edge, and the first starts a chain at each cut.
    LongestReach,
    /// A line that regroups into long chains for the second spell.
    LateChains,
    /// Gaps and long groups: the only shape that is not official.
    Ragged,
}

/// A line of marbles, and the spells that it was built for.
type Opening = (Vec<u8>, Vec<Spell>);

impl Shape {
    /// Every shape.
    pub fn all() -> &'static [Self] {
        &[
            Self::Uniform,
            Self::TwoColours,
            Self::Triples,
            Self::Singles,
            Self::Empty,
            Self::NearlyEmpty,
            Self::ExactlyFull,
            Self::Shrinking,
            Self::DeepChain,
            Self::MeetingChains,
            Self::Converging,
            Self::BothEnds,
            Self::LongestReach,
            Self::LateChains,
            Self::Ragged,
        ]
    }

    fn definition(self) -> (&'static str, &'static str, fn(&mut LineMaker<'_>) -> Opening) {
        match self {
            Self::Uniform => ("uniform", "a full board of random marbles", lines::uniform),
            Self::TwoColours => ("two-colours", "only two of the colours", lines::two_colours),
            Self::Triples => ("triples", "mostly groups of three", lines::triples),
            Self::Singles => ("singles", "no two neighbours alike", lines::singles),
            Self::Empty => ("empty", "no marbles", |_| Opening::default()),
            Self::NearlyEmpty => ("nearly-empty", "one to six marbles", lines::nearly_empty),
            Self::ExactlyFull => ("exactly-full", "full, or regrouping to the brim", lines::full),
            Self::Shrinking => ("shrinking", "a line that regrouping shortens", lines::shrinking),
            Self::DeepChain => ("deep-chain", "one chain through most of the board", chains::deep),
            Self::MeetingChains => ("meeting-chains", "two chains that meet", chains::meeting),
            Self::Converging => {
                ("converging", "chains that end in one long group", chains::converging)
            }
            Self::BothEnds => ("both-ends", "explosions at either end", chains::at_both_ends),
            Self::LongestReach => {
                ("longest-reach", "ice to the edge each time", chains::everywhere)
            }
            Self::LateChains => ("late-chains", "long chains at the second spell", lines::late),
            Self::Ragged => ("ragged", "gaps and long groups (not official)", lines::ragged),
        }
    }

    /// The shape with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().iter().copied().find(|shape| shape.name() == name)
    }

    /// A stable name in kebab case.
    pub fn name(self) -> &'static str {
        self.definition().0
    }

    /// What its cases are like, in a few words.
    pub fn description(self) -> &'static str {
        self.definition().1
    }

    /// Whether its cases are official whenever N and M are.
    pub fn is_official(self) -> bool {
        self != Self::Ragged
    }

    /// The case of this shape that `seed` gives, with N = `size` and M = `spells`.
    pub fn generate(self, size: usize, spells: usize, seed: u64) -> Result<Case, CaseError> {
        self.draw(size, spells, &mut SeededRng::new(seed, 0))
    }

    /// A case of this shape, from the next numbers of `rng`.
    pub fn draw(self, size: usize, count: usize, rng: &mut SeededRng) -> Result<Case, CaseError> {
        Board::check_size(size)?;
        Case::check_spell_count(count)?;
        let mut maker = LineMaker::new(size, rng);
        let (line, mut spells) = self.definition().2(&mut maker);
        spells.resize_with(count, || match self {
            Self::LongestReach => maker.spell_to(maker.radius),
            _ => maker.spell(),
        });
        Case::new(Board::from_line(size, &line)?, spells)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What a shape builds with.
struct LineMaker<'a> {
    rng: &'a mut SeededRng,
    size: usize,
    radius: usize,
    capacity: usize,
}

const COLOURS: [u8; 3] = [1, 2, 3];

impl<'a> LineMaker<'a> {
    fn new(size: usize, rng: &'a mut SeededRng) -> Self {
        Self { rng, size, radius: size / 2, capacity: size * size - 1 }
    }

    fn spell(&mut self) -> Spell {
        self.rng.spell(self.radius)
    }

    fn spell_to(&mut self, distance: usize) -> Spell {
        Spell::new(self.rng.pick(&Direction::ALL), distance)
    }

    /// The capacity half of the time, and otherwise anything up to it.
    fn length(&mut self) -> usize {
        if self.rng.one_in(2) { self.capacity } else { self.rng.within(1..=self.capacity) }
    }

    /// Three colours or two.
    fn palette(&mut self) -> Vec<u8> {
        let left_out = self.rng.pick(&[0, 0, 1, 2, 3]);
        COLOURS.into_iter().filter(|&colour| colour != left_out).collect()
    }

    fn colour_other_than(&mut self, palette: &[u8], taken: Option<u8>) -> u8 {
        let colour = self.rng.pick_where(palette, |colour| Some(colour) != taken);
        colour.expect("a palette has at least two colours")
    }

    /// `length` marbles in groups whose sizes are drawn from `sizes`.
    fn groups(&mut self, length: usize, palette: &[u8], sizes: &[usize]) -> Vec<u8> {
        let mut line = Vec::with_capacity(length);
        while line.len() < length {
            let colour = self.colour_other_than(palette, line.last().copied());
            line.resize(length.min(line.len() + self.rng.pick(sizes)), colour);
        }
        line
    }
}
