//! Cases aimed at the fast solver rather than at the problem: at each shortcut that it takes.

mod blocks;
mod holes;
mod plans;
mod sizes;

use std::iter;
use std::ops::RangeInclusive;

use blizzard_core::Case;
use blizzard_core::limits::{MAX_SIZE, MAX_SPELLS, OFFICIAL_MAX_SIZE};
use blizzard_gen::draft::CaseDraft;
use blizzard_gen::{Mix, SeededRng, Shape};

/// A kind of generated case.
///
/// The kinds take turns by a case's number and not by chance, so every seed has each within 10,000.
#[derive(Clone, Copy, Debug)]
pub struct Aim {
    name: &'static str,
    /// It has every `period`-th case that no kind before it takes. Primes keep those clashes few.
    period: u64,
    build: Build,
}

#[derive(Clone, Copy, Debug)]
enum Build {
    AtRandom(fn(&mut SeededRng) -> Drawn),
    /// It goes through a list, and is told how many turns it has had.
    InTurn(fn(&mut SeededRng, usize) -> Drawn),
}

/// A case, and the shape that it is made from or is most like.
type Drawn = (Shape, CaseDraft);

const WIDEST: usize = MAX_SIZE / 2;
const WIDEST_OFFICIAL: usize = OFFICIAL_MAX_SIZE / 2;

/// The list must lose no turn, and then come the rarest.
/// N = 257 has 2¹⁶ cells, and on N = 513 the ice goes 2⁸ cells far.
const AIMS: &[Aim] = &[
    Aim { name: "cuts-by-walls", period: 13, build: Build::InTurn(blocks::cut_by_a_wall) },
    aim("longest", 9001, |rng| sizes::lively(rng, 3..=4, MAX_SPELLS)),
    aim("all-at-once", 8219, |rng| sizes::vast_groups(rng, 300, 400)),
    aim("vast-groups", 7411, |rng| sizes::vast_groups(rng, WIDEST, 2)),
    aim("deepest", 6607, |rng| shaped(rng, Shape::DeepChain, WIDEST..=WIDEST, 2)),
    aim("widest", 5801, sizes::widest),
    aim("very-long", 5003, |rng| sizes::lively(rng, 8..=12, 66_000)),
    aim("wide-and-long", 1499, |rng| sizes::lively(rng, 129..=160, 260)),
    aim("far-ice", 1009, sizes::far_ice),
    aim("large-groups", 701, |rng| sizes::vast_groups(rng, 225, 2)),
    aim("wide", 211, |rng| any_shape(rng, 49..=150, 1..=12)),
    aim("full-queue", 61, holes::full_queue),
    aim("regrowth", 47, holes::regrowth),
    aim("brim", 31, blocks::brim),
    aim("table-entries", 29, blocks::table_entries),
    aim("scarred", 23, holes::scarred),
    aim("line-ends", 19, blocks::line_ends),
    aim("batch-edges", 17, plans::batch_edges),
    aim("one-flaw", 11, blocks::one_flaw),
    aim("meeting-cuts", 7, holes::meeting_cuts),
    aim("nested-holes", 5, holes::nested),
    aim("outrun-plan", 3, plans::outrun),
    aim("ordinary", 1, ordinary),
];

const fn aim(name: &'static str, period: u64, build: fn(&mut SeededRng) -> Drawn) -> Aim {
    Aim { name, period, build: Build::AtRandom(build) }
}

impl Aim {
    /// Every kind.
    pub fn all() -> &'static [Self] {
        AIMS
    }

    /// The kind of case number `index`, under any seed.
    pub fn of_case(index: u64) -> Self {
        let has_turn = |aim: &&Self| index % aim.period == aim.period - 1;
        *AIMS.iter().find(has_turn).expect("the last kind takes every turn")
    }

    /// A name in kebab case.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Whether checking such a case takes tens of megabytes.
    pub fn is_large(self) -> bool {
        self.period > 500
    }

    /// Case number `index` of the run `seed`, with the shape that it is most like.
    pub fn draw(self, seed: u64, index: u64) -> (Shape, Case) {
        let rng = &mut SeededRng::new(seed, index);
        let (shape, mut draft) = match self.build {
            Build::AtRandom(build) => build(rng),
            Build::InTurn(build) => build(rng, (index / self.period) as usize),
        };
        draft.line.truncate(draft.size * draft.size - 1);
        (shape, draft.case().expect("every kind stays within the limits"))
    }
}

fn ordinary(rng: &mut SeededRng) -> Drawn {
    let (shape, case) = Mix::Engines.shape_and_case(rng.seed(), 0);
    (shape, CaseDraft::of(&case))
}

fn shaped(rng: &mut SeededRng, shape: Shape, radii: RangeInclusive<usize>, spells: usize) -> Drawn {
    let case = shape.draw(2 * rng.within(radii) + 1, spells, rng).expect("a valid N and M");
    (shape, CaseDraft::of(&case))
}

fn any_shape(
    rng: &mut SeededRng,
    radii: RangeInclusive<usize>,
    spells: RangeInclusive<usize>,
) -> Drawn {
    let (shape, spells) = (rng.pick(Shape::all()), rng.within(spells));
    shaped(rng, shape, radii, spells)
}

/// `length` marbles in groups of these `sizes`, each of another of the first so many `colours`.
fn groups(rng: &mut SeededRng, length: usize, colours: usize, sizes: &[usize]) -> Vec<u8> {
    let (mut line, mut colour, first) = (Vec::new(), 0, rng.within(0..=2));
    while line.len() < length {
        colour = (colour + rng.within(1..=colours - 1)) % colours;
        line.extend(iter::repeat_n(1 + ((first + colour) % 3) as u8, rng.pick(sizes)));
    }
    line.truncate(length);
    line
}

/// A colour that neither of its `neighbours` has.
fn apart(rng: &mut SeededRng, neighbours: [Option<&u8>; 2]) -> u8 {
    let colour = rng.pick_where(&[1, 2, 3], |colour| !neighbours.contains(&Some(&colour)));
    colour.expect("two neighbours leave a third colour")
}

/// A length within three of where the solver's words, blocks, steps or reading ahead end.
fn near_an_edge(rng: &mut SeededRng) -> usize {
    rng.pick(&[8, 32, 32, 48, 64, 64]) * rng.within(1..=3) + rng.within(0..=6) - 3
}

/// `line` under a few spells, on a board that holds it.
fn under_spells(rng: &mut SeededRng, line: Vec<u8>) -> CaseDraft {
    let radius = line.len().isqrt().div_ceil(2).max(1) + rng.pick(&[0, 0, 1, 4]);
    let spells = (0..rng.within(1..=3)).map(|_| rng.spell(radius)).collect();
    CaseDraft { size: 2 * radius + 1, line, spells }
}
