//! Cases aimed at the fast solver rather than at the problem: at its guesses, its words and its sizes.

use std::iter;
use std::ops::RangeInclusive;

use blizzard_core::limits::{MAX_SIZE, MAX_SPELLS, OFFICIAL_MAX_SIZE};
use blizzard_core::{Case, Direction, Spell};
use blizzard_gen::draft::{CaseDraft, every_spell};
use blizzard_gen::{Mix, SeededRng, Shape};

/// A kind of generated case.
///
/// The kinds take turns by a case's number and not by chance, so every seed has each within 10,000.
#[derive(Clone, Copy, Debug)]
pub struct Aim {
    name: &'static str,
    /// It has every `period`-th case that no rarer kind takes. Primes keep those clashes few.
    period: u64,
    build: fn(&mut SeededRng) -> Drawn,
}

/// A case, and the shape that it is made from or is most like.
type Drawn = (Shape, CaseDraft);

const WIDEST: usize = MAX_SIZE / 2;
const WIDEST_OFFICIAL: usize = OFFICIAL_MAX_SIZE / 2;

/// The rarest first. N = 257 has 2¹⁶ cells, and on N = 513 the ice goes 2⁸ cells far.
const AIMS: &[Aim] = &[
    aim("longest", 9001, |rng| lively(rng, 3..=4, MAX_SPELLS)),
    aim("all-at-once", 8219, all_at_once),
    aim("vast-groups", 7411, |rng| vast_groups(rng, WIDEST, 2)),
    aim("deepest", 6607, |rng| shaped(rng, Shape::DeepChain, WIDEST..=WIDEST, 2)),
    aim("widest", 5801, widest),
    aim("very-long", 5003, |rng| lively(rng, 8..=12, 66_000)),
    aim("wide-and-long", 1499, |rng| lively(rng, 129..=160, 260)),
    aim("far-ice", 1009, far_ice),
    aim("large-groups", 701, |rng| vast_groups(rng, 225, 2)),
    aim("wide", 211, |rng| any_shape(rng, 49..=150, 1..=12)),
    aim("batch-edges", 17, batch_edges),
    aim("line-ends", 13, line_ends),
    aim("scarred", 11, scarred),
    aim("word-edges", 7, word_edges),
    aim("gapped-chains", 5, gapped_chains),
    aim("outrun-plan", 3, outrun_plan),
    aim("ordinary", 1, ordinary),
];

const fn aim(name: &'static str, period: u64, build: fn(&mut SeededRng) -> Drawn) -> Aim {
    Aim { name, period, build }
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
        let (shape, mut draft) = (self.build)(&mut SeededRng::new(seed, index));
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

/// A game that scores to its end. A small board would die out, so the ice spares its first marble.
fn lively(rng: &mut SeededRng, radii: RangeInclusive<usize>, spells: usize) -> Drawn {
    let shape = rng.pick(&[Shape::Uniform, Shape::Singles, Shape::LateChains, Shape::Ragged]);
    let (shape, mut draft) = shaped(rng, shape, radii, spells);
    if draft.size < OFFICIAL_MAX_SIZE {
        for spell in draft.spells.iter_mut().filter(|spell| spell.direction == Direction::Left) {
            spell.direction = Direction::Up;
        }
    }
    (shape, draft)
}

/// A chain at each cut out to the very edge, and then ice that leaves most of the line unplanned.
fn widest(rng: &mut SeededRng) -> Drawn {
    let (shape, mut draft) = shaped(rng, Shape::LongestReach, WIDEST..=WIDEST, 2);
    draft.spells.push(rng.spell(WIDEST / 2));
    (shape, draft)
}

fn far_ice(rng: &mut SeededRng) -> Drawn {
    use Shape::{BothEnds, Converging, LateChains, LongestReach, MeetingChains};
    let shape = rng.pick(&[BothEnds, Converging, LateChains, LongestReach, MeetingChains]);
    let (shape, mut draft) = shaped(rng, shape, 257..=280, 2);
    draft.spells.push(Spell::new(rng.pick(&Direction::ALL), draft.size / 2));
    (shape, draft)
}

/// Wide, long and unofficial, with large counts.
fn all_at_once(rng: &mut SeededRng) -> Drawn {
    vast_groups(rng, 300, 400)
}

/// A huge group and a huge gap, on either side of small ones: at N = 2001, over 2¹⁶ in one wave.
fn vast_groups(rng: &mut SeededRng, radius: usize, spells: usize) -> Drawn {
    let size = 2 * radius + 1;
    let mut huge = [0, rng.within(1..=3) as u8];
    huge.rotate_left(rng.within(0..=1));
    let mut line = stretches(rng, 100, &[1, 2, 3]);
    line.extend(iter::repeat_n(huge[0], size * size / 3 + rng.within(0..=99)));
    line.extend(stretches(rng, size * size * 3 / 10, &[1, 1, 1, 2, 4]));
    line.extend(iter::repeat_n(huge[1], size * size / 3));
    line.extend(stretches(rng, size * size / 30, &[1, 2, 3]));
    let spells = iter::repeat_with(|| rng.spell(radius)).take(spells).collect();
    (Shape::Ragged, CaseDraft { size, line, spells })
}

/// At least `length` cells, in stretches of one colour or of none.
fn stretches(rng: &mut SeededRng, length: usize, lengths: &[usize]) -> Vec<u8> {
    let mut line = Vec::new();
    while line.len() < length {
        line.extend(iter::repeat_n(rng.within(0..=3) as u8, rng.pick(lengths)));
    }
    line
}

/// A game that ends just before, on or just after the end of a batch, or anywhere past the first.
/// Short ice before that end leaves the line the most to grow back.
fn batch_edges(rng: &mut SeededRng) -> Drawn {
    let batches = rng.pick(&[1, 1, 1, 2, 2, 3, 4]);
    let spells = 128 * batches - 1 + rng.pick(&[0, 1, 2, 2, 3, 4, 9, 70]);
    let widest = rng.pick(&[4, 8, 12, WIDEST_OFFICIAL]);
    let (shape, mut draft) = any_shape(rng, widest / 2..=widest, spells..=spells);
    if rng.one_in(2) {
        let calm = 128 * batches - rng.within(2..=40)..spells.min(128 * batches);
        draft.spells[calm].fill_with(|| rng.spell(2));
    }
    (shape, draft)
}

/// A line that ends beside a cut of the first spell, where that is often the edge of a window too.
fn line_ends(rng: &mut SeededRng) -> Drawn {
    let cell = |spell: Spell| spell.direction.cell_at(spell.distance);
    let width = rng.pick(&[1, 8, 56, 56]);
    let spells: Vec<_> = every_spell(OFFICIAL_MAX_SIZE).collect();
    let spell = rng.pick_where(&spells, |spell| (cell(spell) + 1) % width <= 2);
    let spell = spell.expect("the ice falls on cell 1");
    let shape = rng.pick(&[Shape::Uniform, Shape::ExactlyFull]);
    let (shape, mut draft) = shaped(rng, shape, spell.distance..=spell.distance + 1, 2);
    draft.line.truncate((cell(spell) + rng.within(0..=4)).saturating_sub(2));
    draft.spells[0] = spell;
    (shape, draft)
}

/// Any shape, with gaps and long groups let into it: chains must cross them, and meet their chains.
fn scarred(rng: &mut SeededRng) -> Drawn {
    let widest = rng.pick(&[3, 6, 12]);
    let (_, mut draft) = any_shape(rng, 2..=widest, 1..=6);
    for _ in 0..rng.within(1..=6) {
        let start = rng.within(0..=draft.line.len());
        let length = if rng.one_in(4) { near_an_edge(rng) } else { rng.within(1..=5) };
        let replaced = start..draft.line.len().min(start + rng.pick(&[0, length]));
        draft.line.splice(replaced, iter::repeat_n(rng.pick(&[0, 0, 0, 1, 2, 3]), length));
    }
    (Shape::Ragged, draft)
}

/// A length within three of one or two of the solver's steps, windows or words.
fn near_an_edge(rng: &mut SeededRng) -> usize {
    rng.pick(&[28, 52, 56, 56, 64]) * rng.within(1..=2) + rng.within(0..=6) - 3
}

/// Groups, gaps and chains about as long as a window, at every offset.
fn word_edges(rng: &mut SeededRng) -> Drawn {
    let radius = rng.within(4..=14);
    let mut line = Vec::new();
    for _ in 0..rng.within(1..=8) {
        let length = if rng.one_in(2) { near_an_edge(rng) } else { rng.within(1..=12) };
        let [a, b] = [(); 2].map(|()| rng.within(1..=3) as u8);
        let patterns: [&[u8]; 6] = [&[0], &[a], &[a, 0], &[a, b], &[a, a, b, b], &[a, a, 0, b, b]];
        line.extend(rng.pick(&patterns).iter().cycle().take(length));
    }
    let spells = (0..rng.within(1..=4)).map(|_| rng.spell(radius)).collect();
    (Shape::Ragged, CaseDraft { size: 2 * radius + 1, line, spells })
}

/// Chains whose every layer is strewn with gaps, so that each wave reaches over about a window or two.
/// Some of the gaps are long groups until the first wave.
fn gapped_chains(rng: &mut SeededRng) -> Drawn {
    let mut line = stretches(rng, 8, &[1, 2]);
    for _ in 0..rng.within(1..=3) {
        let mut colour = rng.within(1..=3) as u8;
        let mut sides = [vec![colour; rng.within(4..=6)], Vec::new()];
        for _ in 0..rng.within(1..=5) {
            colour = (colour + rng.within(0..=1) as u8) % 3 + 1;
            let before = rng.within(1..=3);
            for (side, marbles) in sides.iter_mut().zip([before, rng.within(4 - before..=3)]) {
                let gap_at = rng.within(0..=marbles);
                for marble in 0..marbles {
                    if marble == gap_at {
                        let length = rng.pick(&[1, 50, 50, 50, 106]) + rng.within(0..=8);
                        side.extend(iter::repeat_n(rng.pick(&[0, 0, 0, colour % 3 + 1]), length));
                    }
                    side.push(colour);
                }
            }
        }
        line.extend(sides[0].iter().rev().chain(&sides[1]));
        line.extend(stretches(rng, 1, &[1, 2, 3]));
    }
    let size = (line.len().isqrt() + 1) | 1;
    let spells = vec![rng.spell(1), rng.spell(size / 2)];
    (Shape::Ragged, CaseDraft { size, line, spells })
}

/// Short ice, so that little is planned, and then longer ice on a line that has not grown as the plan
/// expects, or that burns far. The spells after that make a wrong line score.
fn outrun_plan(rng: &mut SeededRng) -> Drawn {
    const WORDS: [&[u8]; 7] = [
        &[1, 1, 2, 2],
        &[1, 1, 1, 2, 2, 2],
        &[1, 1, 1, 2, 2, 2, 3, 3, 3],
        &[1, 2, 2],
        &[1, 2, 2, 2],
        &[1, 3],
        &[2, 2, 3, 3],
    ];
    let radius = rng.within(4..=16);
    let (size, usual, odds) = (2 * radius + 1, rng.pick(&WORDS), rng.within(2..=20));
    let mut line = Vec::new();
    while line.len() < size * size {
        line.extend(if rng.one_in(odds) { rng.pick(&WORDS) } else { usual });
    }
    let mut spells: Vec<_> = (0..rng.within(1..=3)).map(|_| rng.spell(2)).collect();
    let reach = rng.within(2..=radius);
    spells.push(Spell::new(rng.pick(&Direction::ALL), reach));
    spells.extend((0..rng.within(0..=5)).map(|_| rng.spell(reach)));
    (Shape::LateChains, CaseDraft { size, line, spells })
}
