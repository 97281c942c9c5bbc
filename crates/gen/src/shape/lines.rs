//! The shapes that differ in how their groups are drawn.

use super::{COLOURS, LineMaker, Opening};

/// Independent marbles give groups of 1, 2 and 3 or more in the ratio 6 : 2 : 1.
const INDEPENDENT: &[usize] = &[1, 1, 1, 1, 1, 1, 2, 2, 3];
pub(super) const ANY_SIZE: &[usize] = &[1, 2, 3];

pub(super) fn uniform(maker: &mut LineMaker<'_>) -> Opening {
    (maker.groups(maker.capacity, &COLOURS, INDEPENDENT), vec![])
}

pub(super) fn two_colours(maker: &mut LineMaker<'_>) -> Opening {
    let (length, palette) = (maker.length(), maker.rng.pick(&[[1, 2], [1, 3], [2, 3]]));
    (maker.groups(length, &palette, ANY_SIZE), vec![])
}

pub(super) fn triples(maker: &mut LineMaker<'_>) -> Opening {
    let (length, palette) = (maker.length(), maker.palette());
    (maker.groups(length, &palette, &[1, 2, 3, 3, 3]), vec![])
}

pub(super) fn singles(maker: &mut LineMaker<'_>) -> Opening {
    (maker.groups(maker.capacity, &COLOURS, &[1]), vec![])
}

pub(super) fn nearly_empty(maker: &mut LineMaker<'_>) -> Opening {
    let length = maker.rng.pick(&[1, 1, 2, 2, 3, 4, 5, 6]);
    (maker.groups(length, &COLOURS, ANY_SIZE), vec![])
}

/// Groups of two on average, so that the regrouped line ends near the last cell as well.
pub(super) fn full(maker: &mut LineMaker<'_>) -> Opening {
    let (palette, sizes) =
        (maker.palette(), maker.rng.pick(&[ANY_SIZE, &[1, 2, 2, 2, 2, 2, 2, 3]]));
    (maker.groups(maker.capacity, &palette, sizes), vec![])
}

/// Three marbles regroup into two. The first ice is short, so as to break few of the triples.
pub(super) fn shrinking(maker: &mut LineMaker<'_>) -> Opening {
    let (length, palette) = (maker.length(), maker.palette());
    (maker.groups(length, &palette, &[3]), vec![maker.spell_to(1)])
}

/// `1 22 1 22` regroups into `11 22 11 22`, and `1 3 1` into `111 3 11`. Ice on such a 3 starts a
/// chain that runs through the pairs on both sides, as far as the next 3 or the end of the board.
/// The closing `33` regroups into a 2 that would join the last pair, if there were room for it.
pub(super) fn late(maker: &mut LineMaker<'_>) -> Opening {
    let spacing = maker.rng.within(2..=2 + maker.radius / 2);
    let mut line = Vec::new();
    // A word is two groups, so four marbles once regrouped.
    for _ in 1..maker.capacity / 4 + maker.rng.within(0..=1) {
        line.extend(if maker.rng.one_in(spacing) { &[1, 3][..] } else { &[1, 2, 2] });
    }
    line.extend([1, 2, 2, 3, 3]);
    line.truncate(maker.capacity);
    (line, vec![maker.spell_to(1), maker.spell_to(maker.radius)])
}

/// Empty cells are drawn like a fourth colour. Some groups outgrow a machine word.
pub(super) fn ragged(maker: &mut LineMaker<'_>) -> Opening {
    let length = maker.length();
    let palette = maker.rng.pick(&[&[0, 1, 2, 3][..], &[0, 1, 2], &[1, 2, 3]]);
    let sizes = maker.rng.pick(&[&[1, 1, 2, 3][..], &[1, 2, 3, 4, 5], &[1, 1, 2, 2, 3, 3, 9, 70]]);
    (maker.groups(length, palette, sizes), vec![])
}
