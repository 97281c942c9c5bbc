//! The samples, and the tests that a person can follow by hand.

use super::Finish::{Guided, Shrunk};
use super::Opening::{Drawn, Fixed, Like};
use super::{TestRecipe, test};
use crate::Shape::{Empty, Shrinking, Triples, TwoColours};

#[rustfmt::skip]
pub(super) static RECIPES: &[TestRecipe] = &[
    test("sample-one-wave", "The ice joins two groups, which explode.",
        Fixed("3; 3313332; 2,1"))
        .setting_up("ice-scored exactly-four"),
    test("sample-chain", "One explosion sets off another, and the regrouped line explodes too.",
        Fixed("5; 331112223331113332212211; 1,2 3,2"))
        .setting_up("single-wave threshold-three"),
    test("sample-overflow", "A full board, spells in all four directions, and marbles pushed off the end.",
        Fixed("7; 131322231321213222332231321232322123331131121113; 2,1 4,2 1,2 3,1")),

    test("empty-board", "No marbles at all.",
        Drawn(&[Empty], 3, 1))
        .setting_up("empty-crash"),
    test("all-explode", "Every marble explodes, and another spell follows.",
        Drawn(&[TwoColours], 3, 3))
        .setting_up("tail-run-missed first-cell emptied-board-kept first-four-missed last-four-missed
            emptied-board-loses-the-score emptied-by-waves-crashes whole-line-never-explodes").then(Shrunk),
    test("last-cell", "The marble in the last cell completes a group.",
        Drawn(&[TwoColours], 3, 1))
        .setting_up("last-cell last-cell-ignored four-at-the-brim-missed last-marble-does-not-slide").then(Shrunk),
    test("shorter-line", "Regrouping shortens the line, and the cells behind it must be empty.",
        Drawn(&[Shrinking, Triples], 3, 3))
        .setting_up("stale-tail").then(Shrunk),
    test("long-game-3", "A hundred spells on the smallest board.",
        Drawn(&[TwoColours], 3, 1))
        .setting_up("smallest").then(Guided(100, [0, 8])),

    test("ice-empties-board", "The ice takes the only marble, and the board stays empty.",
        Like("5; 1; 3,1"))
        .setting_up("ice-empties last-marble-survives-the-ice emptied-by-ice-crashes empty-phantom").then(Guided(12, [0, 0])),
    test("adjacent-groups", "One spell: neighbouring groups explode in the same wave, the last group among them.",
        Like("5; 221232221112223331332; 4,2"))
        .setting_up("adjacent-blast adjacent-group-one-short any-adjacent-group-waits
            colours-in-turn eager-collapse exactly-four farthest-right first-spell
            four-marbles-a-blast ice-scored ice-slides-after-each-hit last-group-in-company-hangs
            last-group-missed-in-later-waves last-group-scores-as-colour-1 last-side-never-read
            late-group-keeps-its-size lone-last-marble-lost-in-a-wave longer-group-keeps-its-size
            missed-tail-keeps-its-size single-wave tail-blast-postponed tail-run-missed
            tail-run-rescored threshold-three"),
    test("join-across-groups", "Equal colours meet across two touching groups, and one marble survives.",
        Like("5; 13123222111222111312333; 4,2"))
        .setting_up("chain-cut-short start:23 touch+one-group touch+survivors:1")
        .then(Guided(12, [0, 24])),
    test("two-empty-cells", "The input has two empty cells, and touching groups explode at the end of the line.",
        Like("5; 1223133322211133313111; 4,2 1,1 2,2"))
        .setting_up("hole-over-2n input-zeros-grouped last-group-dropped single-marble
            tail-run-not-cleared touch-tail zeros-grouped spell:1+start-room:2")
        .then(Guided(12, [0, 24])),
    test("overflow", "Regrouping overflows, and the marbles in the last cells decide what explodes.",
        Like("5; 2332121223212131233; 2,1 1,2 1,1 2,2"))
        .setting_up("capacity-over last-side-lost no-group-starts-near-the-end spell:1+overflow
            tail+overflow")
        .then(Guided(12, [0, 24])),
];
