//! Rare openings, each followed by a guided game.
//!
//! After a regrouping every other marble is a size, and the colours between them all differ from the
//! next. Such a line never has touching groups or one of seven, so those must come from the input, and
//! each opening sets up as many of them as it can. The later spells share out what any game can reach.

use blizzard_core::Case;

use super::Finish::Guided;
use super::Opening::{Drawn, Like};
use super::{TestRecipe, opened, test};
use crate::Shape::{Shrinking, Triples};
use crate::Subtask;

#[rustfmt::skip]
pub(super) static RECIPES: &[TestRecipe] = &[
    test("why-one-group-left", Like("5; 331333; 2,1"))
        .setting_up("wiped-in:1 wiped-size:5 wiped+colour:3")
        .then(Guided(24, [0, 24])),
    test("why-brim", Like("5; 12233312211233222113222; 1,1 4,1 2,2"))
        .setting_up("settled-room:2 settled-room:3 blast:6+made-room:2 last-size:3+made-room:2
            same-length+made-room:2 spell:1+made-room:2")
        .then(Guided(100, [0, 24]))
        .meeting("after-overflow brim buffer-keeps-its-last-cell capacity-over chain-of:2
            cleared-cells-regroup exploded:8 exploded:10 farthest-down farthest-up first-colour:3
            first-lost:1 first-lost:3 first-score from-ring half-explodes hit-first hit-group:1
            ice-on-last-marble ice-on-nothing iced-corner last-cell-ignored last-colour:3
            last-group-lost-at-the-brim last-group-split-near-the-end last-kept:1 last-kept:3
            last-pair last-side-and-its-corner-lost last-side-lost later-blast:5 lost:2 lost:4
            lost:6 lost:8 lost:10 made-half made-last-turn made-room:2 made-room:4 made-room:6
            made:8 n:5 near-head:3 no-capacity none-sized:3 one-pair-too-many outer-ring-lost
            overflow-keeps-a-colour overflow-keeps-a-colour-midway past-last:2
            regrouping-overlooks-two-cells settled-last-turn settled-over-half settled-room:4
            spell:2 start-corner start-half start-last-side start-last-turn after-overflow+blast:6
            after-overflow+chain after-overflow+long after-overflow+overflow d:1+overflow
            d:2+overflow d:3+hit-edge d:4+overflow edge+after-overflow edge+brim edge+made-room:2
            first-size:1+first-colour:1 first-size:3+first-colour:2 full+blast:6 full+hit-first
            full+near-tail:1 hit-first+blast:6 hit-first+brim hit-first+made-room:2 hit-first+quiet
            hit-last+brim hit-last+overflow last-size:2+last-colour:2 last-size:3+overflow
            long+made-room:2 part-hit+brim quiet+brim quiet+made-room:2 quiet+overflow"),
    test("why-nearly-full", Like("5; 111222111333222111333222; 2,1"))
        .setting_up("iced-room:1 settled-room:1 start-sized:3 full+quiet full+shrinks")
        .then(Guided(100, [0, 24]))
        .meeting("blast-over-n first-lost:2 iced-room:4 iced:3 last-kept:2 lost-half overflow
            shrinks shrinks-by:1 top-row after-overflow+made-room:2 d:1+hit-edge d:3+overflow
            edge+blast:6 edge+overflow full+overflow hit-first+overflow last-size:3+last-colour:3
            long+brim part-hit+made-room:2 part-hit+overflow"),
    test("why-both-ends", Like("5; 22322212232123222; 2,2 1,2 4,2 3,2"))
        .setting_up("both-ends spell-colours:1 hit-first+survivors:1")
        .then(Guided(100, [0, 24]))
        .meeting("after-overflows:2 blasts:3 hit-only:3 iced-room:2 join:6 lost:12 near-tail:2
            no-colour:3 one-group settled-half settled-room:5 settled:2 start-room:2 start-room:4
            tail-wave:2 tail-wave:3 three-threes to-ring triples:2 waves:3 after-overflow+brim
            after-overflow+hit-first after-overflow+near-tail:1 d:4+hit-edge d:4+no-hit d:4+tail
            edge+full edge+near-tail:1 full+after-overflow full+brim full+made-room:2
            hit-first+one-group hit-first+tail hit-last+made-room:2 long+last-size:3
            near-tail:1+last-size:3 near-tail:1+overflow"),
    test("why-near-the-ends", Like("5; 223122122111333111222121; 1,2 4,2 2,1 3,1"))
        .setting_up("iced:1 near-brim:3 near-head:2 survivors:2 full+tail")
        .then(Guided(100, [0, 24]))
        .meeting("after-fitting:20 farthest-left two-waves-at-most after-fitting:20+overflow
            after-overflow+tail last-kept:1+first-lost:1 last-kept:1+first-lost:2
            last-kept:1+first-lost:3 last-kept:2+first-lost:1 last-kept:2+first-lost:2
            last-kept:2+first-lost:3 last-kept:3+first-lost:1 last-kept:3+first-lost:2 long+overflow
            tail+near-tail:1"),
    test("why-overflowing-game", Like("5; 322121112223213213123121; 4,1"))
        .within(Subtask::OVERFLOWING)
        .setting_up("single-wave exactly-four")
        .then(Guided(100, [0, 24]))
        .meeting("capacity-over last-cell-ignored last-side-lost tail-run-missed
            threshold-three threshold-five ice-scored ice-directions
            spiral-direction ice-one-short ice-on-one-cell pair-swapped score-reset marbles-counted
            groups-counted"),
    test("why-shrinking-game", Drawn(&[Shrinking, Triples], 7, 1))
        .within(Subtask::SHRINKING)
        .then(Guided(40, [0, 24]))
        .meeting("stale-tail stale-tail-after-a-gap stale-tail-of-one stale-tail-from-before-the-waves
            buffer-never-cleared"),
    test("why-one-empty-cell", Like("7; 33131131133311333113313313311131333111311333131; 1,3 2,2"))
        .setting_up("start-without:2 blasts:4 exploded:16 shrinks-by:4 stale-left-column
            start-room:1 start:47 spell:1+start-room:1")
        .then(Guided(100, [0, 44]))
        .meeting("hundredth-spell edge+shrinks n:7+brim n:7+overflow near-tail:1+shrinks"),
    test("why-last-group-twice", Like("7; 311123332223332221223332231133322233321222322333; 4,3"))
        .setting_up("iced-room:3 tail-size:6 tail-twice waves:5 full+one-group full+survivors:1
            one-group+first-colour:3 tail+survivors:1")
        .then(Guided(100, [0, 28]))
        .meeting("after-shrinking:2 colour:3 d:2 d:4 first-colour:1 first-size:1 full-board-crashes
            hit-group:2 hit-group:3 hit-near-last:1 hits:1 hits:3 iced:7 iced:9
            last-marble-repeats-after-ice last-size:1 later-blast:6 made-corner made-ring made:10
            made:20 misses:2 n:7 near-edge near-head:1 opposite-way part-hit quiet score-passes:127
            score-passes:255 settled-n settled:1 settled:5 settled:7 settled:15 settled:16
            settled:17 six-of:1 spell:64 spell:90 start:4 start:8 start:10 start:24 chain+blast:6
            chain+tail colour:2+tail colour:3+blast:4 d:1+chain d:1+tail d:2+chain d:4+chain
            edge+chain edge+past-last:1 edge+same-length edge+tail first-size:2+first-colour:3
            full+chain full+long hit-first+last-size:3 hit-last+same-length
            last-size:2+last-colour:1 long+near-tail:1 long+shrinks long+tail part-hit+hit-last
            part-hit+quiet"),
    test("why-plain-game", Like("9; 3221211122231213213123; 4,1"))
        .within(Subtask::PLAIN)
        .setting_up("single-wave exactly-four")
        .then(Guided(24, [0, 24]))
        .meeting("last-group-dropped zeros-grouped threshold-three threshold-five ice-scored
            ice-directions spiral-direction ice-one-short ice-on-one-cell pair-swapped score-reset
            marbles-counted groups-counted"),
    test("why-touching-from-behind", Like("9; 112323332221112223212231123322131321311232113233113312312332121211121; 4,4"))
        .within(Subtask::ANY_EXPLOSIONS)
        .accepting(spares_a_marble_behind_touching_groups)
        .setting_up("adjacent-blast eager-collapse collapse-from-the-back tail-run-missed"),
    test("why-group-of-seven", Like("9; 233313332233312112111222111332221112223211122233; 4,4 1,2"))
        .setting_up("between:2 blast:7 blasts:8 huge-of:3 only-group:3 start:48 tail-size:7
            tail-wave:4 waves:4 one-group+first-colour:2 one-group+shrinks spell:1+start-ring
            tail+one-group")
        .then(Guided(100, [0, 24]))
        .meeting("across:16 all-sized:1 blasts:2 chain first-colour:2 first-size:2 hit-colours:2
            hit-triple:2 iced:23 join:3 last-colour:1 last-five-missed last-join:2 last-join:3
            last-size:3 later-blast:4 made:4 made:32 most-explodes n:9 near-tail:1 near-tail:3
            palindrome s:4 settled:3 settled:6 spell-colours:2 survivors:3 to-corner turns:0 waves:2
            chain+same-length chain+shrinks colour:2+blast:5 d:3+chain d:3+hit-last edge+last-size:3
            edge+long hit-first+chain hit-first+long hit-first+same-length hit-last+last-size:3
            last-size:2+last-colour:3 last-size:3+last-colour:1 last-size:3+last-colour:2
            near-tail:1+same-length no-hit+quiet part-hit+last-size:3 part-hit+long
            past-last:1+quiet quiet+last-size:3 quiet+same-length tail+last-size:3"),
    test("why-group-of-eight",
        Like("9; 3111333123222111311222322212333211122322323332232; 3,4 1,3 3,4"))
        .setting_up("blast:8 blasts:7 huge-of:1 no-colour:1 start:49 hit-first+past-last:1
            spell:1+start-corner")
        .then(Guided(100, [0, 24]))
        .meeting("across:8 after-blasts:3 after-shrinking:3 blast:4 blast:5 colour:2 first-size:3
            from-corner grows-by:2 hit-last hit-near-last:2 hit-near-last:3 hit-only:2 hit-triples:2
            iced:5 iced:8 iced:24 join:2 join:5 long made:6 made:24 made:26 misses:3 no-hit
            none-sized:2 past-last:1 same-length same-spell settled-ring settled:8 settled:23
            settled:24 spell:3 spell:10 spell:51 spell:65 start-colours:2 start:6 start:16 waves:1
            chain+long colour:1+blast:4 colour:1+blast:5 colour:2+blast:4 d:1+no-hit d:2+hit-last
            d:2+tail d:3+tail edge+hit-first edge+hit-last edge+no-hit first-size:2+first-colour:2
            hit-first+hit-last hit-last+quiet no-hit+past-last:1 part-hit+hit-first
            past-last:1+chain past-last:1+same-length tail+same-length"),
    test("why-group-of-eleven",
        Like("9; 212113322333232223223331123222332332223332221112223332223331323211122111222; 2,4"))
        .setting_up("all-sized:3 blast:11 start-room:5")
        .then(Guided(100, [0, 24]))
        .meeting("all-sized:2 many-sized:1 six-of:2 start-sized:1 blast:6+same-length
            chain+last-size:3 hit-first+shrinks long+same-length"),
    test("why-touching-fives",
        Like("9; 33233211221331313332221122211222122211222111233223322233323233322233323332221333; 2,4"))
        .setting_up("head-wave:1 hole:10 join-across-short joins:4 touch-first:5 touch-second:5
            waves:6 full+head full+last-size:3 full+same-length full+several full+touch
            head+same-length several+same-length spell:1+full spell:1+same-length touch+same-length")
        .then(Guided(100, [0, 32]))
        .meeting("colour:1 full hit-colours:1 hit-colours:3 hit-edge hit-only:1 hit-singles:2
            iced:25 join:4 made:16 same-way settled:25 turns:1 d:2+hit-edge"),
    test("why-shrinking-line",
        Like("9; 2233222333222333222333223322233322333222333233323332333223322333222323322; 2,1 2,4 2,4 3,1"))
        .setting_up("start-without:1 stale-bottom-row stale-right-column stale-top-row quiet+shrinks
            spell:1+quiet")
        .then(Guided(100, [0, 24])),
    test("why-emptied-in-two-waves", Like("11; 2111211222; 4,5 2,2"))
        .setting_up("emptied-board-kept emptied-board-kept-without-holes emptied-board-regrouped
            empty-phantom emptying-wave-undone phantom-after-waves wiped wiped-in:2 wiped-size:4
            wiped+colour:1 wiped+colour:2 wiped+edge wiped+spell:1")
        .then(Guided(24, [0, 24])),
    test("why-touching-sixes",
        Like("11; 1222111221222122233311133313331133311133311133312211122; 3,5 2,5"))
        .setting_up("blasts:6 head-size:6 hit-singles:3 hits:4 hole:12 join-and-blast joins:3 n:11
            no-colour:2 shrinks-by:3 touch-first:6 touch-head touch-second:6 triples:3 triples:4
            hit-first+head hit-first+several hit-first+touch part-hit+touch spell:1+hit-first")
        .then(Guided(100, [0, 24]))
        .meeting("exploded:12 length-restored restored settled:4 spell:17 spell:33 spell:50
            tail-size:5 turns:2 colour:3+blast:5 d:1+hit-last last-size:3+same-length
            last-size:3+shrinks part-hit+past-last:1 part-hit+shrinks"),
    test("why-group-of-nine", Like("13; 22213313311122211133313331112221; 1,6 4,2"))
        .setting_up("alike-between blast:9 blasts:5 chain-of:3 eight-marbles-a-blast
            eight-marbles-cleared head-wave:3 hole:9 huge-of:2 joins:2 made-one-colour n:13
            only-group:2 single-group-lost single-survivor-lost six-marbles-a-blast start:32
            survivors:1 turns:3 blast:6+one-group blast:6+survivors:1 chain+one-group
            chain+survivors:1 edge+one-group edge+survivors:1 head+one-group head+survivors:1
            long+one-group long+survivors:1 near-tail:1+one-group near-tail:1+survivors:1
            one-group+first-colour:1 part-hit+head part-hit+several part-hit+survivors:1
            quiet+one-group several+one-group several+survivors:1 spell:1+one-group spell:1+part-hit
            spell:1+survivors:1 survivors:1+one-group")
        .then(Guided(50, [0, 24]))
        .meeting("blast:6 doubles exploded:9 ring-freed score-passes:100 spell:16 spell:32 start:2
            tail tail-size:4 tail-wave:1 chain+near-tail:1 colour:1+tail d:4+hit-last
            hit-first+near-tail:1 long+blast:6 no-hit+same-length part-hit+blast:6 part-hit+chain
            part-hit+near-tail:1 part-hit+one-group part-hit+same-length part-hit+tail"),
    test("why-group-of-twelve",
        Like("13; 333112221113331112223322112221122212223211121121122322211121122111232221122112221222333222122211122111223221112221112221112223332221112221112221112221212121123332; 4,6"))
        .setting_up("blast:12 hits:6 shrinks-by:5 waves:8")
        .then(Guided(100, [0, 24]))
        .meeting("after-blasts:4 many-sized:2 start-without:3"),
    test("why-six-at-once",
        Like("15; 33321222331221222121112211123332111222322112223222333221133322331113111313311221113331112221113111222333133211133311122133122332221333211122333111222121132221122233111233111332111333222122233311333222112112223311333211123; 4,7 1,6 4,2"))
        .setting_up("across:24 across:32 across:48 across:64 at-once:2 at-once:3 at-once:4 at-once:5
            at-once:6 between:1 between:3 between:4 chain-cut-short chain-outlasts colour-again
            empty-input-cells-regroup exploded-over:16 first-group-waits first-marble-stays head
            head-early head-in-company head-size:4 head-size:5 head-twice head-wave:2 hole:8
            input-zeros-grouped join-across:2 later-at-once:2 later-at-once:3 later-at-once:4
            long-at-once n:15 several shrinks-by:2 six-of:3 spell-colours:3 spell:1
            stale-tail-after-a-gap start-odd start-room:3 tail-early tail-in-company touch
            touch-first:4 touch-second:4 touching:2 wave-colours:1 wave-colours:2 wave-colours:3
            blast:6+head blast:6+shrinks blast:6+tail blast:6+touch chain+head chain+several
            chain+touch colour:1+head colour:2+head colour:3+head colour:3+tail edge+head
            edge+several edge+touch first-size:3+first-colour:3 head+last-size:3 head+near-tail:1
            head+shrinks head+tail head+touch long+head long+touch several+blast:6 several+head
            several+last-size:3 several+long several+near-tail:1 several+shrinks several+tail
            several+touch spell:1+blast:6 spell:1+chain spell:1+edge spell:1+head
            spell:1+last-size:3 spell:1+long spell:1+near-tail:1 spell:1+several spell:1+shrinks
            spell:1+start-room:3 spell:1+tail spell:1+touch tail+shrinks tail+touch
            touch+last-size:3 touch+near-tail:1 touch+shrinks")
        .then(Guided(40, [0, 24])),
    test("why-group-of-ten",
        Like("17; 11133323311333222311123223331113331113331131211133311313132223313311133131121133311133133311133221113113313311133323313311133113331112223332223332223322233322111; 1,6 4,7"))
        .setting_up("hit-five-of:2 blast:10 settled:32 shrinks-by:8 waves:10 past-last:1+blast:6
            past-last:1+head past-last:1+last-size:3 past-last:1+several past-last:1+shrinks
            spell:1+past-last:1")
        .then(Guided(40, [0, 24])),
    test("why-three-touching",
        Like("21; 13311221221113122211122112122112322211122211122211133113311311331113331113331113111222331131113; 2,8"))
        .setting_up("hit-five-of:3 hits:5 join-across:3 touching:3 waves:7 hit-last+blast:6
            hit-last+chain hit-last+head hit-last+long hit-last+several hit-last+shrinks
            hit-last+touch spell:1+hit-last")
        .then(Guided(20, [0, 24])),
];

/// A solution that scans from the far end meets that marble first, and may take it along.
fn spares_a_marble_behind_touching_groups(case: &Case) -> bool {
    let game = opened(case);
    game.blasts.array_windows().any(|[near, far]| {
        near.wave + 1 == game.waves && near.end() == far.before && far.neighbours[1] == near.colour
    })
}
