//! The largest boards, and the extremes.

use blizzard_core::Case;

use super::Finish::{Driven, Guided, Prolonged};
use super::Opening::{Built, Drawn, Like};
use super::{TestRecipe, opened, test};
use crate::Shape::*;
use crate::fault::Rules;
use crate::shape::avalanche;

#[rustfmt::skip]
pub(super) static RECIPES: &[TestRecipe] = &[
    test("why-few-survive", Drawn(&[DeepChain], 37, 1))
        .accepting(leaves_little)
        .setting_up("waves-over:256 waves-over:128 waves-over:64 waves-over:32 waves-over:16
            waves-over:10 waves-over-n exploded-over:1024 exploded-over:256 exploded-over:128
            exploded-over:64 exploded-over:32 score-passes:1000 start-over:1024 start-over:256
            start-over:128 start-over:64")
        .then(Guided(12, [0, 150])),

    test("why-max-avalanche", Built(avalanche))
        .setting_up("adjacent-blast at-once-over:6 at-once-over:8 at-once-over:16 blast:13 blast:15
            blast:16 blast:17 exploded-over:2048 hit-five-of:1 hit-many-alike hits-over:6
            hits-over:8 hits-over:16 hits-over:23 sixteen-marbles-cleared slide-stops-at-a-long-hole
            start-over:2048")
        .then(Guided(30, [0, 24])),
    test("why-max-last-pair", Drawn(&[LateChains], 49, 2))
        .setting_up("last-pair last-colour-lost last-cell-ignored n:49+overflow").accepting(ends_in_the_last_group).then(Prolonged(10)),
    test("why-max-overflow", Drawn(&[LateChains], 49, 2))
        .setting_up("capacity-over"),
    test("why-max-shrinking", Drawn(&[Shrinking], 49, 20))
        .setting_up("stale-tail").accepting(marbles::<2400>),
    test("why-max-empty", Drawn(&[Empty], 49, 1))
        .setting_up("empty-phantom empty-crash empty spell:1+empty").then(Guided(100, [0, 0])),
    test("why-max-one-marble", Drawn(&[NearlyEmpty], 49, 1))
        .accepting(marbles::<1>).setting_up("start:1 spell:1+start:1 single-marble").then(Guided(100, [2400, 2400]))
        .meeting("ice-on-nothing ice-on-last-marble ice-bounded-by-the-old-length hundredth-spell
            made-over:64 made-over:128 made-over:256"),
    test("why-max-two-marbles",
        Like("49; 22; 1,24 1,24 1,24 1,24 1,24 1,24 1,24 1,24 1,24 1,24 1,24 1,24 1,24 1,24 1,24 1,24 1,24 1,24"))
        .setting_up("after-quiet:16 after-repeats:5 after-repeats:16 unchanged n:49+spell:1
            spell:1+start:2")
        .then(Guided(100, [0, 24]))
        .meeting("after-blasts:2 after-chain after-quiet:3 after-quiet:5 after-quiet:10
            after-shrinking:1 all-hit buffer-cleared-by-length buffer-never-cleared d:1 d:3 edge
            exactly-four grows-by:1 hit-triple:1 hit-triple:3 hits:2 ice-just-past-the-end-crashes
            ice-past-the-end-takes-the-last-marble ice-scored last-colour:2 last-group-copied
            last-group-dropped last-group-split last-group-twice last-single-dropped last-size:2
            last-triple-split made-head-triple made:12 made:22 misses:1 n:49
            no-regrouping-without-a-wave regrouping-peeks-past-the-end s:1 s:2 s:3 s:5 s:8 s:16 s:24
            settled-corner settled:9 single-marble-crashes single-marble-stays single-wave
            stale-tail stale-tail-from-before-the-waves stale-tail-of-one start-ring
            stops-when-regrouping-changes-nothing tail-run-missed tail-run-not-cleared
            tail-run-rescored threshold-three zeros-grouped blast:6+near-tail:1 edge+part-hit
            edge+quiet first-size:1+first-colour:2 first-size:1+first-colour:3
            first-size:2+first-colour:1 first-size:3+first-colour:1 last-size:1+last-colour:1
            last-size:1+last-colour:2 last-size:1+last-colour:3 n:49+blast:6 n:49+chain n:49+edge
            n:49+hit-first n:49+hit-last n:49+last-size:3 n:49+long n:49+near-tail:1 n:49+no-hit
            n:49+one-group n:49+part-hit n:49+past-last:1 n:49+quiet n:49+same-length n:49+shrinks
            n:49+tail no-hit+one-group one-group+same-length"),
    test("why-max-every-edge", Drawn(&[LongestReach], 49, 100))
        .accepting(cuts_every_ring).meeting("twenty-groups-a-wave farthest-up farthest-down farthest-left farthest-right"),
    test("why-max-singles", Drawn(&[Singles], 49, 100))
        .accepting(doubles).meeting("buffer-short-of-double first-spell hundredth-spell"),
    test("why-max-deepest-chain", Drawn(&[DeepChain], 49, 1))
        .accepting(chains_deepest).setting_up("500-waves-at-most waves-limited-by-n wiped+n:49 wiped+full first-cell last-cell")
        .then(Guided(100, [0, 0])),
    test("why-max-load", Drawn(&[DeepChain], 49, 1))
        .accepting(chains_deep_and_regrows).then(Driven(3)),
];

fn marbles<const COUNT: usize>(case: &Case) -> bool {
    case.board().marbles().len() == COUNT
}

fn ends_in_the_last_group(case: &Case) -> bool {
    let mut game = opened(case);
    game.cast(&Rules::RIGHT, case.spells()[1]);
    game.blasts.iter().any(|blast| blast.after == 0)
}

fn doubles(case: &Case) -> bool {
    opened(case).settled.chunk_by(u8::eq).all(|group| group.len() == 1)
}

fn leaves_little(case: &Case) -> bool {
    (1..=150).contains(&opened(case).line.len())
}

fn cuts_every_ring(case: &Case) -> bool {
    opened(case).blasts.iter().filter(|blast| blast.wave == 0).count() == case.board().radius()
}

/// A wave takes four marbles or more, one of them from before the cut. That needs a cut past the first
/// quarter of the line, so s ≥ 12, which leaves 2,388 marbles for 597 waves.
fn chains_deepest(case: &Case) -> bool {
    case.spells()[0].distance == 12 && opened(case).waves == 597
}

fn chains_deep_and_regrows(case: &Case) -> bool {
    let game = opened(case);
    game.waves >= 570 && !game.line.is_empty()
}
