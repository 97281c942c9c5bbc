//! The tests of the suite, in order. After a change, run `cargo xtask testdata`.

use blizzard_core::Case;

use super::search::Finish::{Prolonged, Shrunk, Steered, Strongest};
use super::search::{Finish, TestRecipe};
use super::steer::Aim;
use crate::Shape::{self, *};
use crate::{
    Outcome, Profile,
    fault::{self, Rules},
};

/// The first so many recipes are the samples.
pub(super) const SAMPLES: usize = 3;

#[rustfmt::skip]
pub(super) static RECIPES: &[TestRecipe] = &[
    test("sample-one-wave", 3, 1, "The ice joins two groups, which explode.")
        .catching(&["ice-scored", "exactly-four"]).of(&[Triples]).accepting(leaves_marbles),
    test("sample-chain", 5, 2, "One explosion sets off another, and the regrouped line explodes too.")
        .catching(&["single-wave", "no-regrouping-without-a-wave", "threshold-three"]).of(&[Triples]).accepting(uses_every_colour),
    test("sample-overflow", 7, 4, "A full board, spells in all four directions, and marbles pushed off the end.")
        .catching(&["no-regrouping-without-a-wave", "single-wave", "ice-slides-after-each-hit"]).of(&[Uniform]).accepting(casts_every_way),

    test("empty-board", 3, 1, "No marbles at all.")
        .catching(&["empty-crash"]).of(&[Empty]),
    test("all-explode", 3, 3, "Every marble explodes, and another spell follows.")
        .catching(&["tail-run-missed", "first-cell", "emptied-board-kept", "first-four-missed", "last-four-missed"]).then(Shrunk),
    test("last-cell", 3, 2, "The marble in the last cell completes a group.")
        .catching(&["last-cell", "last-cell-ignored", "four-at-the-brim-missed", "last-marble-does-not-slide"]).then(Shrunk),
    test("shorter-line", 3, 3, "Regrouping shortens the line, and the cells behind it must be empty.")
        .catching(&["stale-tail"]).then(Shrunk),
    test("long-game-3", 3, 100, "A hundred spells on the smallest board.")
        .catching(&["emptied-board-kept"]).then(Strongest(20)),

    test("ice-on-nothing", 5, 3, "Ice that hits no marble: the line still regroups, to its last group.")
        .catching(&["ice-on-nothing", "last-group-dropped"]).then(Shrunk),
    test("adjacent-groups", 5, 1, "Two neighbouring groups explode in the same wave.")
        .catching(&["adjacent-blast", "eager-collapse", "adjacent-group-one-short"]).then(Shrunk),
    test("last-group-in-wave", 5, 1, "The last group explodes in the same wave as another.")
        .catching(&["tail-blast-postponed"]).then(Shrunk),
    test("last-group-cleared", 5, 3, "The last group explodes, and none of it may stay.")
        .catching(&["tail-run-not-cleared", "last-group-scores-as-colour-1", "last-five-missed"]).then(Shrunk),
    test("overflow", 5, 3, "Regrouping overflows, and one marble more would complete a group.")
        .catching(&["capacity-over", "one-pair-too-many"]).then(Shrunk),
    test("brim", 5, 3, "Regrouping fills the board exactly, and its last pair explodes.")
        .catching(&["last-group-lost-at-the-brim", "last-pair", "last-colour-lost"]).then(Strongest(10)),
    test("ice-on-last-marble", 5, 4, "The ice takes the very last marble of the line.")
        .catching(&["ice-on-last-marble", "last-group-split", "last-group-twice", "stale-left-column"]).then(Strongest(10)),
    test("every-edge", 5, 12, "The farthest cell in each direction changes the answer, on a board that is not quite full.")
        .catching(&["empty-input-cells-regroup", "farthest-up", "farthest-down", "farthest-left", "farthest-right"]),
    test("one-marble", 5, 10, "A single marble grows until it explodes.")
        .catching(&["single-marble", "single-marble-stays"]).of(&[NearlyEmpty]).accepting(marbles::<1>).then(Shrunk),
    test("stays-empty", 5, 12, "An empty board stays empty, whatever is cast.")
        .catching(&["empty-phantom"]).of(&[Empty]).then(Shrunk),
    test("nearly-full", 5, 25, "A line that ends one cell short of the corner regroups to its last marble.")
        .catching(&["regrouping-overlooks-two-cells", "last-group-split-near-the-end"]).of(&[Shrinking, Triples, ExactlyFull]),
    test("nearly-full-single", 5, 25, "A line ends one cell short of the corner, in a marble that is a group of its own.")
        .catching(&["no-group-starts-near-the-end"]).of(&[Shrinking, Triples, ExactlyFull]),
    test("one-survivor", 5, 30, "One marble survives the waves, and later spells build on it.")
        .catching(&["single-survivor-lost", "single-marble-stays", "cleared-cells-regroup"]).then(Strongest(4)),
    test("emptied-midway", 5, 40, "The waves empty the board, and many spells follow.")
        .catching(&["phantom-after-waves", "emptied-board-regrouped", "tail-run-not-cleared"]).then(Strongest(20)),
    test("long-game-5", 5, 100, "A hundred spells on a small board, the last of which scores.")
        .catching(&["hundredth-spell", "lone-last-marble-lost-in-a-wave", "buffer-keeps-its-last-cell", "overflow-keeps-a-colour-midway"]).then(Strongest(4)),

    test("group-of-nine", 7, 8, "Two chains end together and join three groups into one of nine, which must all go.")
        .catching(&["eight-marbles-a-blast", "eight-marbles-cleared", "eager-collapse"]).of(&[Converging, MeetingChains]).then(Strongest(4)),
    test("ice-empties-board", 7, 40, "The ice takes the only marble, and many spells follow.")
        .catching(&["last-marble-survives-the-ice", "empty-phantom", "emptied-by-ice-crashes"]).of(&[NearlyEmpty]).then(Strongest(4)),
    test("shrinking-line", 7, 12, "A line of triples shrinks, then grows back over its old cells.")
        .catching(&["stale-tail", "stale-tail-of-one", "stale-tail-after-a-gap", "stale-bottom-row", "stale-right-column", "stale-top-row"]).of(&[Shrinking, Triples]).then(Strongest(10)),
    test("waves-side-by-side", 7, 20, "Neighbouring groups explode together at the front of the line.")
        .catching(&["first-group-waits", "first-marble-stays", "colours-in-turn"]).then(Strongest(6)),
    test("waves-at-the-end", 7, 20, "Neighbouring groups explode together at the end of the line.")
        .catching(&["tail-blast-postponed", "adjacent-blast"]).then(Strongest(6)),

    test("long-game-9", 9, 100, "A hundred spells on a board that overflows again and again.")
        .catching(&["capacity-over", "last-pair", "tail-run-missed", "regrouping-peeks-past-the-end"]).then(Strongest(6)),
    test("one-group-left", 9, 60, "The waves leave a single group, which grows back.")
        .catching(&["single-group-lost", "last-single-dropped", "buffer-cleared-by-length"]).then(Strongest(10)),
    test("chains-meet", 11, 1, "Two chains arrive together, and their groups touch.")
        .catching(&["adjacent-blast", "eager-collapse"]).of(&[LongestReach, Triples]).then(Prolonged(30)),
    test("both-ends", 25, 1, "Chains run to the first marble and to the last cell at once.")
        .catching(&["first-cell", "last-cell", "last-group-missed-in-later-waves"]).of(&[BothEnds]).then(Prolonged(50)),
    test("converging-chains", 47, 5, "Many chains end together, some touching, and leave a group of over sixteen.")
        .catching(&["sixteen-marbles-cleared", "slide-stops-at-a-long-hole", "no-join-across-touching-groups"]).of(&[Converging]).then(Prolonged(100)),

    test("max-empty", 49, 100, "The largest board stays empty for a hundred spells.")
        .catching(&["empty-phantom", "empty-crash"]).of(&[Empty]),
    test("max-one-marble", 49, 100, "One marble grows to fill the largest board; early ice hits nothing.")
        .catching(&["single-marble", "ice-on-nothing", "ice-on-last-marble", "ice-bounded-by-the-old-length"]).of(&[NearlyEmpty]).accepting(marbles::<1>),
    test("max-two-marbles", 49, 100, "Two marbles regroup into themselves until the ice takes one, then fill the largest board.")
        .catching(&["stops-when-regrouping-changes-nothing", "last-group-dropped", "last-group-split", "hundredth-spell"]).of(&[NearlyEmpty]).accepting(marbles::<2>),
    test("max-both-ends", 49, 1, "One spell: the first cell and cell 2400 both explode.")
        .catching(&["first-cell", "last-cell", "first-spell"]).of(&[BothEnds]).then(Strongest(4)),
    test("max-last-pair", 49, 2, "Regrouping fills the largest board, and a chain runs through its last pair.")
        .catching(&["last-pair", "last-colour-lost", "last-cell-ignored"]).of(&[LateChains]).then(Prolonged(10)),
    test("max-overflow", 49, 2, "The largest board overflows, and one marble more would explode.")
        .catching(&["capacity-over"]).of(&[LateChains]).then(Strongest(2)),
    test("max-shrinking", 49, 20, "A full board of triples shrinks by a third.")
        .catching(&["stale-tail"]).of(&[Shrinking]).accepting(marbles::<2400>).then(Strongest(2)),
    test("max-near-chain-first", 49, 1, "Two long chains meet, the one nearer the shark arriving first.")
        .catching(&["collapse-from-the-back"]).of(&[MeetingChains]).accepting(|case| long_and_spares(case, "eager-collapse")).then(Prolonged(20)),
    test("max-far-chain-first", 49, 1, "Two long chains meet, the one farther from the shark arriving first.")
        .catching(&["eager-collapse"]).of(&[MeetingChains]).accepting(|case| long_and_spares(case, "collapse-from-the-back")).then(Prolonged(20)),
    test("max-many-chains", 49, 1, "A chain at each of 24 cuts, all at once.")
        .catching(&["twenty-groups-a-wave"]).of(&[LongestReach]).then(Prolonged(100)),
    test("max-every-edge", 49, 100, "Every spell reaches the edge, and each edge's cell changes the answer.")
        .catching(&["farthest-up", "farthest-down", "farthest-left", "farthest-right"]).of(&[LongestReach]),
    test("max-singles", 49, 100, "A full board that regroups into twice what fits; the first and the hundredth spell count.")
        .catching(&["buffer-short-of-double", "first-spell", "hundredth-spell"]).of(&[Singles]),
    test("max-deepest-chain", 49, 1, "The deepest chain that fits, 597 waves, empties the board; 99 spells follow.")
        .catching(&["500-waves-at-most"]).of(&[DeepChain]).accepting(chains_deepest).then(Prolonged(100)),
    test("max-score", 49, 1, "The highest score that the search finds.")
        .of(&[DeepChain]).accepting(scores_most_at_once).then(Steered(3, Aim::Score)),
    test("max-load", 49, 1, "The most waves that the search finds: the heaviest load for a slow solution.")
        .of(&[DeepChain]).accepting(chains_deep_and_regrows).then(Steered(3, Aim::Waves)),
];

const fn test(name: &'static str, size: usize, spells: usize, why: &'static str) -> TestRecipe {
    let (shapes, catches, finish): (&[Shape], &[&str], _) = (&[], &[], Strongest(1));
    TestRecipe { name, why, size, spells, shapes, accepts: |_| true, catches, finish }
}

impl TestRecipe {
    const fn catching(self, catches: &'static [&'static str]) -> Self {
        Self { catches, ..self }
    }

    const fn of(self, shapes: &'static [Shape]) -> Self {
        Self { shapes, ..self }
    }

    const fn accepting(self, accepts: fn(&Case) -> bool) -> Self {
        Self { accepts, ..self }
    }

    const fn then(self, finish: Finish) -> Self {
        Self { finish, ..self }
    }
}

fn marbles<const COUNT: usize>(case: &Case) -> bool {
    case.board().marbles().len() == COUNT
}

fn uses_every_colour(case: &Case) -> bool {
    (1..=3).all(|colour| case.board().line().contains(&colour))
}

fn leaves_marbles(case: &Case) -> bool {
    Profile::of(case).boards_emptied == 0
}

fn casts_every_way(case: &Case) -> bool {
    let is_cast = |way| case.spells().iter().any(|spell| spell.direction == way);
    blizzard_core::Direction::ALL.into_iter().all(is_cast)
}

/// A wave takes four marbles or more, one of them from before the cut. That needs a cut past the first
/// quarter of the line, so s ≥ 12, which leaves 2,388 marbles for 597 waves.
fn chains_deepest(case: &Case) -> bool {
    case.spells()[0].distance == 12 && Profile::of(case).deepest_chain == 597
}

/// Whether the first spell has a long chain, and the fault `spared` does not matter in it.
fn long_and_spares(case: &Case, spared: &str) -> bool {
    let opening = Case::new(case.board().clone(), case.spells()[..1].to_vec());
    opening.is_ok_and(|case| {
        Profile::of(&case).deepest_chain >= 30 && !fault::named(spared).rules.is_caught_by(&case)
    })
}

fn chains_deep_and_regrows(case: &Case) -> bool {
    let profile = Profile::of(case);
    profile.deepest_chain >= 570 && profile.boards_emptied == 0
}

/// Nearly the whole board explodes in colours 2 and 3, and something is left to grow back.
fn scores_most_at_once(case: &Case) -> bool {
    matches!(Rules::RIGHT.run(case), Outcome::Score(5_700..)) && leaves_marbles(case)
}
