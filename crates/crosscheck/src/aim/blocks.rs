//! Cases at the edges of the kernels: where blocks end, where stores run over, and all over their tables.

use std::iter;

use blizzard_core::limits::OFFICIAL_MAX_SIZE;
use blizzard_core::{Direction, Spell};
use blizzard_gen::draft::{CaseDraft, every_spell};
use blizzard_gen::{SeededRng, Shape};

use super::{Drawn, apart, groups, near_an_edge, under_spells};

/// A line that ends beside a cut of the first spell, at the edge of a block, or both.
pub(super) fn line_ends(rng: &mut SeededRng) -> Drawn {
    let sizes = rng.pick::<&[_]>(&[&[1], &[1, 2, 3], &[2, 3, 3]]);
    let (colours, length) = (rng.within(2..=3), near_an_edge(rng));
    if rng.one_in(3) {
        let line = groups(rng, length, colours, sizes);
        return (Shape::Uniform, under_spells(rng, line));
    }
    let cell = |spell: Spell| spell.direction.cell_at(spell.distance);
    let width = rng.pick(&[1, 1, 8, 32, 48, 64]);
    let spells: Vec<_> = every_spell(OFFICIAL_MAX_SIZE).collect();
    let spell = rng.pick_where(&spells, |spell| (cell(spell) + 2) % width <= 3);
    let spell = spell.expect("the ice falls on cell 1");
    let length = (cell(spell) + rng.within(0..=7)).saturating_sub(2);
    let radius = spell.distance + rng.within(0..=1);
    let (line, spells) = (groups(rng, length, colours, sizes), vec![spell, rng.spell(radius)]);
    (Shape::Uniform, CaseDraft { size: 2 * radius + 1, line, spells })
}

/// Each way for a cut to have fewer than three marbles on a side, in turn: the ice's table has an entry
/// for each, and a game uses at most a few.
pub(super) fn cut_by_a_wall(rng: &mut SeededRng, turn: usize) -> Drawn {
    let every_row = |length: u32| {
        let row =
            move |digits: u32| (0..length).map(move |i| 1 + (digits / 3_u32.pow(i) % 3) as u8);
        (0..3_u32.pow(length)).map(move |digits| row(digits).collect::<Vec<_>>())
    };
    // The ice never falls on cell 2.
    let mut sides = [0, 2, 3].into_iter().flat_map(every_row).flat_map(|before| {
        let most = if before.len() == 3 { 2 } else { 3 };
        (0..=most).flat_map(every_row).map(move |after| (before.clone(), after))
    });
    let (before, after) = sides.nth(turn % CUTS_BY_WALLS).expect("there are that many");

    let cell = |spell: Spell| spell.direction.cell_at(spell.distance);
    let spells: Vec<_> = every_spell(7).collect();
    let spell = rng.pick_where(&spells, |spell| (cell(spell) - 1).min(3) == before.len());
    let spell = spell.expect("the ice falls on cells 1, 3 and 5");
    let mut line = [&before[..], &[apart(rng, [before.last(), after.first()])], &after].concat();
    while line.len() < cell(spell) + after.len() {
        line.insert(0, apart(rng, [line.first(), None]));
    }
    (Shape::Uniform, CaseDraft { size: 7, line, spells: vec![spell] })
}

/// With no marble or two before the cut and up to three after it, or three before and up to two after.
const CUTS_BY_WALLS: usize = (1 + 9) * (1 + 3 + 9 + 27) + 27 * (1 + 3 + 9);

/// A line that regroups to within a few pairs of the board's capacity, or a step's pairs past it.
pub(super) fn brim(rng: &mut SeededRng) -> Drawn {
    let radius = rng.within(1..=12);
    let capacity = 4 * radius * (radius + 1);
    let pairs = capacity / 2 + rng.pick(&[0, 0, 0, 32, 48, 64]) + rng.within(0..=6) - 2;
    let sizes = rng.pick::<&[_]>(&[&[1], &[1, 1, 2], &[1, 2, 3]]);
    let line = groups(rng, capacity, 3, sizes);
    let line = line.chunk_by(u8::eq).take(pairs).flatten().copied().collect();
    let spells = vec![rng.spell(1), Spell::new(rng.pick(&Direction::ALL), radius)];
    (Shape::ExactlyFull, CaseDraft { size: 2 * radius + 1, line, spells })
}

/// Groups and holes of every small size in any order, so that every entry that can be used is.
pub(super) fn table_entries(rng: &mut SeededRng) -> Drawn {
    let sizes = rng.pick::<&[_]>(&[&[1, 2, 3], &[1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 7, 9]]);
    let line = groups(rng, 1_000, 3, sizes);
    let mut draft = under_spells(rng, line);
    draft.spells[0].distance = draft.size / 2;
    (Shape::Ragged, draft)
}

/// An official line but for one gap or one group of four, which the solver must notice wherever it is.
pub(super) fn one_flaw(rng: &mut SeededRng) -> Drawn {
    let lengths = [(); 2].map(|()| match rng.within(1..=4) {
        1 => rng.within(0..=3),
        2 => rng.within(0..=200),
        _ => near_an_edge(rng),
    });
    let [before, after] = lengths.map(|length| groups(rng, length, 3, &[1, 1, 2, 3]));
    let four = (apart(rng, [before.last(), after.first()]), 4);
    let flaw = rng.pick(&[(0, 1), four]);
    let line = before.into_iter().chain(iter::repeat_n(flaw.0, flaw.1)).chain(after).collect();
    (Shape::Ragged, under_spells(rng, line))
}
