//! Making a failing case as small as it can be while it still fails.
//!
//! Dropping spells and marbles is not enough here, for two reasons. A failure late in a game needs
//! every spell before it, so we also *fast-forward*: start from the board that the reference has by
//! then. And the ice falls on fixed cells, so a failure at a far cut needs a large board around it;
//! we *transplant* the marbles around that cut to where a shorter spell cuts a smaller board.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

use blizzard_core::limits::MIN_SIZE;
use blizzard_core::{Case, Direction, Spell};

use crate::fault::{Rules, Simulator};
use crate::sketch::{Sketch, cuts, every_spell, with_victims};
use crate::{Mix, SMALL_SIZE, witnesses};

/// How many fresh small cases are tried, after the witnesses, when a failure will not move to a small board.
const FRESH_STARTS: u64 = 300;

/// The smallest case found for which `fails` holds, given that it holds for `case`.
///
/// Smaller means a lower N, then fewer spells, fewer marbles, shorter ice and lower colours. The result
/// is locally minimal, and official if `case` is. `fails` never sees a case twice; to stop early,
/// let it answer `false` from then on.
pub fn shrink(case: &Case, fails: impl FnMut(&Case) -> bool) -> Case {
    let mut shrinker = Shrinker { best: case.clone(), tried: HashSet::new(), fails };
    shrinker.descend(BOLD);
    if shrinker.best.board().size() > SMALL_SIZE {
        let fresh = (0..FRESH_STARTS).map(|index| Mix::Small.case(0, index));
        shrinker.adopt_first(witnesses().into_iter().chain(fresh).map(|case| Sketch::of(&case)));
    }
    shrinker.descend(&[BOLD, FINE].concat());
    shrinker.best
}

/// Proposes cases that may be smaller than the given one, the largest steps first.
type Pass = for<'a> fn(&'a Sketch) -> Box<dyn Iterator<Item = Sketch> + 'a>;

const BOLD: &[Pass] = &[
    |case| Box::new(fewer_spells(case)),
    |case| Box::new(fast_forwarded(case)),
    |case| Box::new(smaller_boards(case)),
    |case| Box::new(transplanted(case)),
];

/// These take a step or two for each marble, so they wait until the board is as small as it gets.
const FINE: &[Pass] = &[
    |case| Box::new(fewer_marbles(case)),
    |case| Box::new(simpler_spells(case)),
    |case| Box::new(lower_colours(case)),
];

struct Shrinker<F> {
    best: Case,
    /// Hashes of the cases that have been tried.
    tried: HashSet<u64>,
    fails: F,
}

impl<F: FnMut(&Case) -> bool> Shrinker<F> {
    /// Runs the passes until none of them finds anything.
    fn descend(&mut self, passes: &[Pass]) {
        let mut improved = true;
        while std::mem::take(&mut improved) {
            for pass in passes {
                // After a success, going on from the same place saves retrying what came before it.
                let mut place = 0;
                while let Some(skipped) =
                    self.adopt_first(pass(&Sketch::of(&self.best)).skip(place))
                {
                    place += skipped;
                    improved = true;
                }
            }
        }
    }

    /// Moves to the first candidate that is smaller and still fails, and returns its position.
    fn adopt_first(&mut self, candidates: impl Iterator<Item = Sketch>) -> Option<usize> {
        let bound = weight(&Sketch::of(&self.best));
        let build =
            if self.best.check_official().is_ok() { Sketch::official_case } else { Sketch::case };
        let (position, smaller) = candidates
            .enumerate()
            .filter(|(_, sketch)| weight(sketch) < bound && self.tried.insert(fingerprint(sketch)))
            .filter_map(|(position, sketch)| Some((position, build(&sketch)?)))
            .find(|(_, case)| (self.fails)(case))?;
        self.best = smaller;
        Some(position)
    }
}

/// Falls with every step, so that shrinking ends.
fn weight(case: &Sketch) -> [usize; 6] {
    [
        case.size,
        case.spells.len(),
        case.line.iter().rposition(|&cell| cell != 0).map_or(0, |last| last + 1),
        case.spells.iter().map(|spell| spell.distance).sum(),
        case.line.iter().copied().map(usize::from).sum(),
        case.spells.iter().map(|spell| spell.direction.code()).sum(),
    ]
}

fn fingerprint(case: &Sketch) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(case)
}

/// The whole, its halves, their halves and so on down to single items, each from the back.
fn chunks(length: usize) -> impl Iterator<Item = Range<usize>> {
    let widths = std::iter::successors(Some(length.max(1)), |&w| (w > 1).then(|| w.div_ceil(2)));
    widths.flat_map(move |width| {
        (1..=length).rev().step_by(width).map(move |end| end.saturating_sub(width)..end)
    })
}

fn edited(case: &Sketch, edit: impl FnOnce(&mut Sketch)) -> Sketch {
    let mut case = case.clone();
    edit(&mut case);
    case
}

fn fewer_spells(case: &Sketch) -> impl Iterator<Item = Sketch> {
    chunks(case.spells.len()).map(|chunk| edited(case, |case| drop(case.spells.drain(chunk))))
}

fn fewer_marbles(case: &Sketch) -> impl Iterator<Item = Sketch> {
    chunks(case.line.len()).map(|chunk| edited(case, |case| drop(case.line.drain(chunk))))
}

/// The game from each later spell on, the latest first.
fn fast_forwarded(case: &Sketch) -> impl Iterator<Item = Sketch> {
    let mut later = Vec::new();
    if let Some(start) = case.case() {
        let mut game = Simulator::new(start.board());
        for (index, &spell) in case.spells.iter().enumerate() {
            game.cast(&Rules::RIGHT, spell, |_, _| {});
            later.push((game.line.clone(), &case.spells[index + 1..]));
        }
    }
    later.into_iter().rev().map(|(line, spells)| Sketch {
        size: case.size,
        line,
        spells: spells.to_vec(),
    })
}

/// `case` on a board of `size`, cut off where it does not fit.
fn fitted(mut case: Sketch, size: usize) -> Sketch {
    case.size = size;
    case.line.truncate(size * size - 1);
    case.spells.iter_mut().for_each(|spell| spell.distance = spell.distance.min(size / 2));
    case
}

/// Either end of the line, on each smaller board.
fn smaller_boards(case: &Sketch) -> impl Iterator<Item = Sketch> {
    (MIN_SIZE..case.size).step_by(2).flat_map(|size| {
        let surplus = case.line.len().saturating_sub(size * size - 1);
        let tail = edited(case, |case| drop(case.line.drain(..surplus)));
        [fitted(case.clone(), size), fitted(tail, size)]
    })
}

/// The marbles around each cut of the first spell, moved under each spell of each small board.
fn transplanted(case: &Sketch) -> impl Iterator<Item = Sketch> {
    let sizes = (MIN_SIZE..=case.size.min(SMALL_SIZE)).step_by(2);
    let targets = sizes.flat_map(|size| every_spell(size).map(move |spell| (size, spell)));
    targets.flat_map(move |(size, spell)| {
        case.spells.first().into_iter().flat_map(move |&old| {
            let mut survivors = case.line.clone();
            for cell in old.cells().rev().filter(|&cell| cell <= case.line.len()) {
                survivors.remove(cell - 1);
            }
            let new_cut = cuts(spell).next_back().unwrap_or(0);
            // Cutting a group one marble earlier or later joins the same marbles.
            let near_cuts = cuts(old).rev().flat_map(|cut| [cut, cut + 1, cut.saturating_sub(1)]);
            near_cuts.filter_map(move |old_cut| {
                let window = survivors.get(old_cut.checked_sub(new_cut)?..)?;
                let moved = edited(case, |case| {
                    case.line = with_victims(window, spell);
                    case.spells[0] = spell;
                });
                Some(fitted(moved, size))
            })
        })
    })
}

fn simpler_spells(case: &Sketch) -> impl Iterator<Item = Sketch> {
    case.spells.iter().enumerate().flat_map(move |(index, &spell)| {
        let shorter =
            [1, spell.distance / 2, spell.distance - 1].map(|distance| Spell { distance, ..spell });
        let turned = Direction::ALL.map(|direction| Spell { direction, ..spell });
        shorter
            .into_iter()
            .chain(turned)
            .map(move |new| edited(case, |case| case.spells[index] = new))
    })
}

/// Two colours swapped throughout, then a group lowered, then one marble.
fn lower_colours(case: &Sketch) -> impl Iterator<Item = Sketch> {
    let swaps = [[0, 3, 2, 1], [0, 2, 1, 3], [0, 1, 3, 2]].into_iter().map(|swap: [u8; 4]| {
        edited(case, |case| case.line.iter_mut().for_each(|cell| *cell = swap[usize::from(*cell)]))
    });
    let groups = case.line.chunk_by(u8::eq).scan(0, |end, group| {
        *end += group.len();
        Some(*end - group.len()..*end)
    });
    let marbles = (0..case.line.len()).map(|index| index..index + 1);
    swaps.chain(groups.chain(marbles).flat_map(move |part| {
        (1..case.line[part.start])
            .map(move |colour| edited(case, |case| case.line[part.clone()].fill(colour)))
    }))
}
