//! The shapes whose first spell sets off chains.
//!
//! They paint the line as it will be *after* the ice, in layers around each cut, and put the ice's
//! victims in last. In `22 111 | 1 22` the layers are the 1s and the 2s: each explodes when the one
//! inside it has gone, yet neither half is a group of four by itself.

use std::iter;
use std::ops::Range;

use blizzard_core::Spell;
use blizzard_core::limits::EXPLODING_GROUP;

use super::lines::ANY_SIZE;
use super::{COLOURS, LineMaker, Opening};
use crate::draft::{cuts, every_spell, with_victims};

/// How many marbles of a layer lie before the cut, and how many after it.
const LAYERS: [(usize, usize); 6] = [(1, 3), (2, 2), (3, 1), (2, 3), (3, 2), (3, 3)];

pub(super) fn deep(maker: &mut LineMaker<'_>) -> Opening {
    let capacity = maker.capacity;
    let depth = |spell: Spell| {
        let before = last_cut(spell);
        most_layers(before, capacity - spell.distance - before)
    };
    let spells: Vec<_> = every_spell(maker.size).collect();
    let deepest = spells.iter().copied().map(depth).max().unwrap_or(0);
    let spell = maker.rng.pick_where(&spells, |spell| depth(spell) >= deepest - deepest / 8);

    let mut painter = ChainPainter::new(maker, spell.unwrap_or(spells[0]), capacity);
    let (palette, everything) = (painter.maker.palette(), painter.everything());
    painter.chain(last_cut(painter.spell), everything, &palette, Pace::Thrifty);
    painter.finish()
}

/// Two chains burn towards a few marbles between them, whose colour also waits on their far sides.
/// What becomes of those depends on which chain arrives first.
pub(super) fn meeting(maker: &mut LineMaker<'_>) -> Opening {
    if maker.radius == 1 {
        return at_both_ends(maker);
    }
    let distance = maker.rng.within(2..=maker.radius);
    let spell = maker.spell_to(distance);
    let (near, far) = (last_cut(Spell { distance: distance - 1, ..spell }), last_cut(spell));
    let (shared, palette) = one_colour_and_the_rest(maker);
    let start = near.midpoint(far) - maker.rng.within(0..=2);
    let middle = start..start + maker.rng.pick(ANY_SIZE);

    let mut painter = ChainPainter::new(maker, spell, usize::MAX);
    let end = painter.line.len();
    let before = painter.chain(near, 0..middle.start, &palette, Pace::Free).start;
    let after = painter.chain(far, middle.end..end, &palette, Pace::Free).end;
    let [lead, trail] = [(); 2].map(|()| painter.maker.rng.pick(ANY_SIZE));
    for part in [before.saturating_sub(lead)..before, middle, after..end.min(after + trail)] {
        painter.line[part].fill(shared);
    }
    if painter.maker.rng.one_in(2) {
        painter.line.truncate(after + painter.maker.rng.within(0..=4));
    }
    painter.finish()
}

/// Chains from neighbouring cuts all end in the same wave. The few marbles between them share a colour,
/// so they join into one group, which can be far longer than two chains could make it.
pub(super) fn converging(maker: &mut LineMaker<'_>) -> Opening {
    if maker.radius == 1 {
        return at_both_ends(maker);
    }
    let distance = maker.rng.within(2..=maker.radius);
    let spell = maker.spell_to(distance);
    // A wave takes 4 to 6 marbles, so the widest gap may be only half as wide again as the narrowest.
    let chains = maker.rng.within(2..=(distance / 3 + 2).min(distance));
    let cuts: Vec<_> = cuts(spell).skip(distance - chains).collect();
    let middles: Vec<_> = (cuts.windows(2))
        .map(|pair| {
            let length = maker.rng.within(0..=3);
            let start = (pair[0] + pair[1] - length) / 2;
            start..start + length
        })
        .collect();
    let (near, far) = (cuts[0], cuts[chains - 1]);
    let (near_room, far_room) = (middles[0].start - near, far - middles[chains - 2].end);
    let waves = far_room.div_ceil(3);
    let outer_side = |inner: usize| (EXPLODING_GROUP * waves).saturating_sub(inner).max(waves);

    let (shared, palette) = one_colour_and_the_rest(maker);
    let mut painter = ChainPainter::new(maker, spell, usize::MAX);
    let [lead, trail] = [(); 2].map(|()| painter.maker.rng.pick(ANY_SIZE));
    let start = near.saturating_sub(outer_side(near_room));
    let end = painter.line.len().min(far + outer_side(far_room));
    let (lead, trail) =
        (start.saturating_sub(lead)..start, end..painter.line.len().min(end + trail));
    let joining: Vec<_> = iter::once(lead).chain(middles).chain([trail]).collect();
    for (&cut, sides) in cuts.iter().zip(joining.windows(2)) {
        painter.chain(cut, sides[0].end..sides[1].start, &palette, Pace::Exactly(waves));
    }
    joining.into_iter().for_each(|part| painter.line[part].fill(shared));
    painter.finish()
}

/// The nearest cut's chain runs to the first marble, and the farthest cut's to the last.
pub(super) fn at_both_ends(maker: &mut LineMaker<'_>) -> Opening {
    let (spell, length) = if maker.rng.one_in(2) {
        (maker.spell_to(maker.radius), maker.capacity)
    } else {
        let spell = maker.spell();
        (spell, spell.direction.cell_at(spell.distance) + maker.rng.within(0..=9))
    };
    let mut painter = ChainPainter::new(maker, spell, length);
    let (palette, everything) = (painter.maker.palette(), painter.everything());
    let tail = painter.chain(last_cut(spell), everything, &palette, Pace::Free);
    let first_cut = last_cut(Spell { distance: 1, ..spell });
    if first_cut < tail.start {
        painter.chain(first_cut, 0..tail.start, &palette, Pace::Free);
    }
    painter.finish()
}

pub(super) fn everywhere(maker: &mut LineMaker<'_>) -> Opening {
    let spell = maker.spell_to(maker.radius);
    let mut painter = ChainPainter::new(maker, spell, usize::MAX);
    let mut painted = 0;
    for (index, cut) in cuts(spell).enumerate() {
        // The next cut is at least 8 (index + 1) marbles on.
        let end = painter.line.len().min(cut + painter.maker.rng.within(3..=4 * (index + 1)));
        painted = painter.chain(cut, painted..end, &COLOURS, Pace::Free).end;
    }
    painter.finish()
}

fn one_colour_and_the_rest(maker: &mut LineMaker<'_>) -> (u8, Vec<u8>) {
    let one = maker.rng.pick(&COLOURS);
    (one, COLOURS.into_iter().filter(|&colour| colour != one).collect())
}

fn last_cut(spell: Spell) -> usize {
    cuts(spell).next_back().expect("a spell strikes at least one cell")
}

/// A layer takes four marbles, and at least one from each side.
fn most_layers(before: usize, after: usize) -> usize {
    before.min(after).min((before + after) / EXPLODING_GROUP)
}

#[derive(Clone, Copy)]
pub(super) enum Pace {
    /// Only layers that leave room for as many more as could fit.
    Thrifty,
    /// This many layers, which use up all the room on both sides.
    Exactly(usize),
    Free,
}

impl Pace {
    /// Whether the next layer, after `painted` of them, may leave `rest` of the `room` on each side.
    fn allows(self, painted: usize, room: (usize, usize), rest: (usize, usize)) -> bool {
        let most = |(left, right)| most_layers(left, right);
        match self {
            Self::Thrifty => most(rest) + 1 == most(room),
            Self::Exactly(layers) => layers.checked_sub(painted + 1).is_some_and(|left_to_paint| {
                (rest.0.max(rest.1).div_ceil(3)..=most(rest)).contains(&left_to_paint)
            }),
            Self::Free => true,
        }
    }
}

/// The marbles that survive the first ice.
pub(super) struct ChainPainter<'a, 'rng> {
    pub(super) maker: &'a mut LineMaker<'rng>,
    spell: Spell,
    pub(super) line: Vec<u8>,
}

impl<'a, 'rng> ChainPainter<'a, 'rng> {
    /// Random marbles for a board that holds `length`, or is full.
    pub(super) fn new(maker: &'a mut LineMaker<'rng>, spell: Spell, length: usize) -> Self {
        let line = maker.groups(length.min(maker.capacity) - spell.distance, &COLOURS, ANY_SIZE);
        Self { maker, spell, line }
    }

    fn everything(&self) -> Range<usize> {
        0..self.line.len()
    }

    /// Paints layers around `cut` until one side of `room` is used up, and returns what they cover.
    pub(super) fn chain(
        &mut self,
        cut: usize,
        room: Range<usize>,
        palette: &[u8],
        pace: Pace,
    ) -> Range<usize> {
        let mut covered = cut..cut;
        let (mut colour, mut painted) = (None, 0);
        loop {
            let (before, after) = (covered.start - room.start, room.end - covered.end);
            let fits = |(left, right)| {
                left <= before
                    && right <= after
                    && pace.allows(painted, (before, after), (before - left, after - right))
            };
            let Some((left, right)) = self.maker.rng.pick_where(&LAYERS, fits) else {
                return covered;
            };
            let paint = self.maker.colour_other_than(palette, colour);
            self.line[covered.start - left..covered.start].fill(paint);
            self.line[covered.end..covered.end + right].fill(paint);
            (covered, colour) = (covered.start - left..covered.end + right, Some(paint));
            painted += 1;
        }
    }

    /// Puts the victims in, and breaks up any group of four where painted and random marbles meet.
    pub(super) fn finish(self) -> Opening {
        let mut line = with_victims(&self.line, self.spell);
        for fourth in 3..line.len() {
            if line[fourth - 3..fourth] == [line[fourth]; 3] {
                let next = line.get(fourth + 1).copied();
                let spare = |colour| colour != line[fourth] && Some(colour) != next;
                line[fourth] = self.maker.rng.pick_where(&COLOURS, spare).expect("a third colour");
            }
        }
        (line, vec![self.spell])
    }
}
