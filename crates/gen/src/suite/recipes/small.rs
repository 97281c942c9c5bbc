//! The samples, and the tests that a person can follow by hand.

use super::Finish::{Guided, Shrunk};
use super::Opening::{Drawn, Fixed, Like};
use super::{TestRecipe, test};
use crate::Shape::{Empty, Shrinking, Triples, TwoColours};

#[rustfmt::skip]
pub(super) static RECIPES: &[TestRecipe] = &[
    test("why-sample-one-wave", Fixed("3; 3313332; 2,1"))
        .setting_up("ice-scored exactly-four"),
    test("why-sample-chain", Fixed("5; 331112223331113332212211; 1,2 3,2"))
        .setting_up("single-wave threshold-three"),
    test("why-sample-overflow",
        Fixed("7; 131322231321213222332231321232322123331131121113; 2,1 4,2 1,2 3,1")),

    test("why-empty-board", Drawn(&[Empty], 3, 1))
        .setting_up("empty-crash"),
    test("why-all-explode", Drawn(&[TwoColours], 3, 3))
        .setting_up("tail-run-missed first-cell emptied-board-kept first-four-missed last-four-missed
            emptied-board-loses-the-score emptied-by-waves-crashes whole-line-never-explodes").then(Shrunk),
    test("why-last-cell", Drawn(&[TwoColours], 3, 1))
        .setting_up("last-cell last-cell-ignored four-at-the-brim-missed last-marble-does-not-slide").then(Shrunk),
    test("why-shorter-line", Drawn(&[Shrinking, Triples], 3, 3))
        .setting_up("stale-tail").then(Shrunk),
    test("why-long-game-3", Drawn(&[TwoColours], 3, 1))
        .setting_up("smallest").then(Guided(100, [0, 8])),

    test("why-ice-empties-board", Like("5; 1; 3,1"))
        .setting_up("ice-empties last-marble-survives-the-ice emptied-by-ice-crashes empty-phantom").then(Guided(12, [0, 0])),
    test("why-adjacent-groups", Like("5; 221232221112223331332; 4,2"))
        .setting_up("adjacent-blast adjacent-group-one-short any-adjacent-group-waits
            colours-in-turn eager-collapse exactly-four farthest-right first-spell
            four-marbles-a-blast ice-scored ice-deletes-in-turn last-group-in-company-hangs
            last-group-missed-in-later-waves last-group-scores-as-colour-1 last-side-never-read
            late-group-keeps-its-size lone-last-marble-lost-in-a-wave longer-group-keeps-its-size
            missed-tail-keeps-its-size single-wave tail-blast-postponed tail-run-missed
            tail-run-rescored threshold-three"),
    test("why-join-across-groups", Like("5; 13123222111222111312333; 4,2"))
        .setting_up("chain-cut-short start:23 touch+one-group touch+survivors:1")
        .then(Guided(12, [0, 24])),
    test("why-two-empty-cells", Like("5; 1223133322211133313111; 4,2 1,1 2,2"))
        .setting_up("hole-over-2n input-zeros-grouped last-group-dropped single-marble
            tail-run-not-cleared touch-tail zeros-grouped spell:1+start-room:2")
        .then(Guided(12, [0, 24]))
        .meeting("tail-blast-postponed"),
    test("why-overflow", Like("5; 2332121223212131233; 2,1 1,2 1,1 2,2"))
        .setting_up("capacity-over last-side-lost no-group-starts-near-the-end spell:1+overflow
            tail+overflow")
        .then(Guided(12, [0, 24])),
];
