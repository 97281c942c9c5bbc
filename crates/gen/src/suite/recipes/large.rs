//! The largest boards, and the extremes.

use blizzard_core::Case;

use super::Finish::{Driven, Guided, Prolonged};
use super::Opening::{Built, Drawn, Like};
use super::{TestRecipe, test};
use crate::Shape::*;
use crate::fault::{self, Rules, Simulator};
use crate::shape::avalanche;
use crate::suite::extreme::Aim;

#[rustfmt::skip]
pub(super) static RECIPES: &[TestRecipe] = &[
    test("few-survive", "A chain of hundreds of waves leaves little of a full board, and the game goes on with that.",
        Drawn(&[DeepChain], 37, 1))
        .accepting(leaves_little)
        .setting_up("waves-over:256 waves-over:128 waves-over:64 waves-over:32 waves-over:16
            waves-over:10 waves-over-n exploded-over:1024 exploded-over:256 exploded-over:128
            exploded-over:64 exploded-over:32 score-passes:1000 start-over:1024 start-over:256
            start-over:128 start-over:64")
        .then(Guided(12, [0, 150])),

    test("max-avalanche", "A chain at each of 24 cuts brings together groups of 13 to 17, and little is left.",
        Built(avalanche))
        .setting_up("adjacent-blast at-once-over:6 at-once-over:8 at-once-over:16 blast:13 blast:15
            blast:16 blast:17 exploded-over:2048 hit-five-of:1 hit-many-alike hits-over:6
            hits-over:8 hits-over:16 hits-over:23 sixteen-marbles-cleared slide-stops-at-a-long-hole
            start-over:2048")
        .then(Guided(30, [0, 24])),
    test("max-both-ends", "One spell: the first cell and cell 2400 both explode.",
        Drawn(&[BothEnds], 49, 1))
        .setting_up("first-cell last-cell first-spell").accepting(marbles::<2400>),
    test("max-near-chain-first", "One spell: two long chains meet, the one nearer the shark arriving first.",
        Drawn(&[MeetingChains], 49, 1))
        .setting_up("collapse-from-the-back").accepting(|case| long_and_spares(case, "eager-collapse")),
    test("max-far-chain-first", "One spell: two long chains meet, the one farther from the shark arriving first.",
        Drawn(&[MeetingChains], 49, 1))
        .setting_up("eager-collapse tail-blast-postponed").accepting(|case| long_and_spares(case, "collapse-from-the-back")),
    test("max-last-pair", "Regrouping fills the largest board, and a chain runs through its last pair.",
        Drawn(&[LateChains], 49, 2))
        .setting_up("last-pair last-colour-lost last-cell-ignored n:49+overflow").accepting(ends_in_the_last_group).then(Prolonged(10)),
    test("max-overflow", "The largest board overflows, and one marble more would explode.",
        Drawn(&[LateChains], 49, 2))
        .setting_up("capacity-over"),
    test("max-shrinking", "A full board of triples shrinks by a third.",
        Drawn(&[Shrinking], 49, 20))
        .setting_up("stale-tail").accepting(marbles::<2400>),
    test("max-empty", "The largest board stays empty for a hundred spells.",
        Drawn(&[Empty], 49, 1))
        .setting_up("empty-phantom empty-crash empty spell:1+empty").then(Guided(100, [0, 0])),
    test("max-one-marble", "One marble grows to fill the largest board; early ice hits nothing.",
        Drawn(&[NearlyEmpty], 49, 1))
        .accepting(marbles::<1>).setting_up("start:1 spell:1+start:1 single-marble").then(Guided(100, [2400, 2400]))
        .meeting("ice-on-nothing ice-on-last-marble ice-bounded-by-the-old-length hundredth-spell
            made-over:64 made-over:128 made-over:256"),
    test("max-two-marbles", "Two marbles regroup into themselves until the ice takes one, then grow on the largest board.",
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
    test("max-every-edge", "A chain at each of 24 cuts at once; then every spell reaches the edge, and each edge's cell changes the answer.",
        Drawn(&[LongestReach], 49, 100))
        .accepting(cuts_every_ring).meeting("twenty-groups-a-wave farthest-up farthest-down farthest-left farthest-right"),
    test("max-singles", "A full board that regroups into twice what fits; the first and the hundredth spell count.",
        Drawn(&[Singles], 49, 100))
        .accepting(doubles).meeting("buffer-short-of-double first-spell hundredth-spell"),
    test("max-deepest-chain", "The deepest chain that fits, 597 waves, empties the board; 99 spells follow.",
        Drawn(&[DeepChain], 49, 1))
        .accepting(chains_deepest).setting_up("500-waves-at-most waves-limited-by-n wiped+n:49 wiped+full").then(Guided(100, [0, 0])),
    test("max-score", "The highest score that the search finds.",
        Drawn(&[DeepChain], 49, 1))
        .accepting(scores_most_at_once).then(Driven(3, Aim::Score)),
    test("max-load", "The most waves that the search finds: the heaviest load for a slow solution.",
        Drawn(&[DeepChain], 49, 1))
        .accepting(chains_deep_and_regrows).then(Driven(3, Aim::Waves)),
];

fn marbles<const COUNT: usize>(case: &Case) -> bool {
    case.board().marbles().len() == COUNT
}

/// The game after the first spell.
fn opened(case: &Case) -> Simulator {
    let mut game = Simulator::new(case.board());
    game.cast(&Rules::RIGHT, case.spells()[0]);
    game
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

/// Whether the spell has a long chain, and the model `spared` does not matter in it.
fn long_and_spares(case: &Case, spared: &str) -> bool {
    opened(case).waves >= 30 && !fault::named(spared).rules.is_caught_by(case)
}

fn chains_deep_and_regrows(case: &Case) -> bool {
    let game = opened(case);
    game.waves >= 570 && !game.line.is_empty()
}

/// Nearly the whole board explodes in colours 2 and 3, and something is left to grow back.
fn scores_most_at_once(case: &Case) -> bool {
    let game = opened(case);
    game.score >= 5_700 && !game.line.is_empty()
}
