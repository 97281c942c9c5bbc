//! Placing a bug from printed boards, and from traces that need no watcher to make.

use std::fmt::Write;

use blizzard_check::grade::{Plan, Scoring};
use blizzard_check::{Log, Run, Unattended};
use blizzard_core::{Board, Case};
use blizzard_diagnose::place::{PLAIN_GAMES, Place, Symptom, Unplaced};
use blizzard_diagnose::{Pipeline, Stage};
use blizzard_gen::{Mistake, Phase, Theory, fault, witnesses};
use blizzard_messages::Lang;
use blizzard_reference::Phase as Step;
use proptest::prelude::*;

/// The line 1 1 1 3 3 3. Its first regrouping leaves 3 1 3 3, and the second ice takes a 3.
const STALE: &str = "3 2\n0 0 3\n1 0 3\n1 1 3\n1 1\n3 1\n";

/// The trace of this program, which has `bug`:
///
/// ```text
/// 1  board = read()
/// 2  for spell in spells:
/// 3      ice()          # line 13
/// 4      explode()      # line 14
/// 5      regroup()      # line 15
/// ```
fn trace(bug: &str, case: &Case) -> String {
    let list = |line: &[u8]| format!("{line:?}").replace(',', "");
    let mut trace = format!("1\n= 0 board {}\n2\n", list(&case.board().line()));
    let mut game = Theory { models: vec![fault::named(bug)] }.play(case.board());
    for &spell in case.spells() {
        let mut boards = Vec::new();
        game.cast_watched(spell, |_, line, _| boards.push(list(line)));
        let [_, iced, .., regrouped] = &boards[..] else { break };
        let calls = [("ice", iced), ("explode", &boards[boards.len() - 2]), ("regroup", regrouped)];
        for (line, (function, board)) in (3..).zip(calls) {
            write!(trace, "{line}\n> {function}\n1{line}\n= 0 board {board}\n<\n").unwrap();
        }
        trace += "2\n";
    }
    trace
}

fn watched(bug: &str, case: &Case) -> Place {
    let plain = PLAIN_GAMES.each_ref().map(|game| trace(bug, game));
    Place::of_answer(case, &trace(bug, case), &plain.each_ref().map(|it| &**it)).unwrap()
}

#[test]
fn each_bug_is_placed_in_its_own_phase_on_every_witness() {
    for (bug, phase, function) in [
        ("stale-tail", Phase::Regroup, Some("regroup")),
        ("empty-phantom", Phase::Regroup, Some("regroup")),
        ("capacity-over", Phase::Regroup, Some("regroup")),
        ("pair-swapped", Phase::Regroup, Some("regroup")),
        ("tail-run-missed", Phase::Explode, Some("explode")),
        ("exactly-four", Phase::Explode, Some("explode")),
        ("ice-one-short", Phase::Ice, Some("ice")),
        ("marbles-counted", Phase::Score, None),
    ] {
        let theory = Theory { models: vec![fault::named(bug)] };
        let mut failures = witnesses();
        failures.retain(|case| theory.run(case) != Theory::default().run(case));
        // After a regrouping that overflows, a wrong sum may be an unseen marble's doing.
        failures.retain(|case| phase != Phase::Score || case.spells().len() == 1);
        assert!(!failures.is_empty(), "{bug}");
        for case in failures {
            let place = watched(bug, &case);
            assert_eq!(
                (place.phase, place.code.function.as_deref()),
                (Some(phase), function),
                "{bug}\n{case}"
            );
        }
    }
}

#[test]
fn a_place_has_the_wrong_board_and_its_words() {
    let place = watched("stale-tail", &STALE.parse().unwrap());
    let (variable, cells) = (Some("board".to_owned()), Some(vec![3, 1, 3, 3, 3, 3]));
    assert_eq!(place.symptom, Symptom::Board { variable, cells, is_skipped: false });
    let [english, korean] = Lang::ALL.map(|lang| place.note(None, lang).headline);
    assert_eq!(
        english,
        "Your board is first seen to be wrong in spell 1, at the regrouping: regroup(), line 15."
    );
    assert_eq!(
        korean,
        "격자가 1번째 주문의 재배열 단계에서 처음 틀립니다: regroup() 함수, 15번째 줄."
    );
}

#[test]
fn what_is_no_trace_of_a_board_gets_no_place() {
    let case: Case = STALE.parse().unwrap();
    let deep = "1\n> f\n".repeat(50_000);
    let huge = "1\n= 0 a [[[0*99999999999]*9999]*9999]\n2\n= 0 a [[[[[[\n1\n= 9 b [1]\n2\n1\n";
    let many_loops: String = (1..100_000).rev().map(|line| format!("{line}\n")).collect();
    for trace in [
        "",
        "<\n<\n> \n=\n",
        "1\n18446744073709551615\n1\n",
        "1\n= 0 steps [1 2]\n2\n1\n2\n1\n",
        &deep,
        huge,
        &many_loops,
    ] {
        assert_eq!(Place::of_answer(&case, trace, &[trace; 4]), Err(Unplaced::NoBoard));
    }
    assert_eq!(Place::of_answer(&case, "1\n2\n1\n!\n", &[]), Err(Unplaced::TooLong));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::with_cases(200) })]

    /// A program can write any trace that it likes.
    #[test]
    fn a_spoilt_trace_names_no_line_that_it_lacks(
        spoils in prop::collection::vec((any::<prop::sample::Index>(), "[0-9]|<|> f|18446744073709551615|= [01] (board|n) (-?[0-9]{1,19}|\\[[0-3 *\\[\\]]{0,12})"), 1..8),
    ) {
        let spoilt = |case: &Case| {
            let mut records: Vec<_> = trace("stale-tail", case).lines().map(str::to_owned).collect();
            spoils.iter().for_each(|(at, record)| records.insert(at.index(records.len()), record.clone()));
            records.join("\n")
        };
        let (case, plain) = (STALE.parse().unwrap(), PLAIN_GAMES.each_ref().map(spoilt));
        let (failing, plain) = (spoilt(&case), plain.each_ref().map(|it| &**it));
        let line = Place::of_answer(&case, &failing, &plain).ok().and_then(|place| place.code.line);
        let is_known = |line: usize| plain.iter().flat_map(|it| it.lines()).any(|it| it == line.to_string());
        prop_assert!(line.is_none_or(is_known));
    }
}

#[test]
fn a_hang_is_in_the_loop_that_never_ends_and_not_in_those_within_it() {
    let round = "5\n6\n7\n6\n7\n6\n".repeat(100);
    let trace = format!("1\n> explode\n{round}5\n6\n7\n!\n");
    let code = Place::of_hang(&STALE.parse().unwrap(), &trace).unwrap().code;
    assert_eq!((code.function.as_deref(), code.line), (Some("explode"), Some(5)));
}

/// Where stress places a program that has `mistake` and prints its board after these `steps`.
fn placed(mistake: &str, steps: &[Step], as_grid: bool) -> (Option<usize>, Option<Phase>) {
    let mistake = Mistake::named(mistake).unwrap();
    let program = |input: &str| {
        let Ok(case) = input.parse::<Case>() else { return Run::default() };
        let mut stderr = String::new();
        let mut game = mistake.play(case.board());
        for &spell in case.spells() {
            game.cast_watched(spell, |step, line, _| {
                let board = Board::from_line(case.board().size(), line).unwrap();
                let row =
                    |row: &[u8]| row.iter().map(|cell| format!("{cell} ")).collect::<String>();
                let grid = board.rows().map(row).collect::<Vec<_>>().join("\n");
                let text = if as_grid { format!("\n{grid}") } else { format!("{line:?}") };
                if steps.contains(&step) {
                    writeln!(stderr, "after step: {text}").unwrap();
                }
            });
        }
        Run { stderr, ..Run::printing(mistake.run(&case)) }
    };
    let plan = Plan::new(Scoring::Off, 1);
    let mut pipeline = Pipeline::start(Log::new(&program), &plan, &Unattended).unwrap();
    let findings = pipeline.run_to(Stage::Place).unwrap();
    assert_eq!(findings.names(), [mistake.name()]);
    findings.best_place().map_or((None, None), |place| (place.spell, place.phase))
}

#[test]
fn printed_boards_give_as_much_as_they_show() {
    let all = [Step::Ice, Step::Slide, Step::Wave, Step::Regroup];
    assert_eq!(placed("stale-tail", &all, true), (Some(1), Some(Phase::Regroup)));
    assert_eq!(placed("single-wave", &all, false), (Some(1), Some(Phase::Explode)));
    assert_eq!(placed("ice-scored", &all, false), (None, Some(Phase::Score)));
    assert_eq!(placed("stale-tail", &[Step::Regroup], false), (Some(1), None));
    assert_eq!(placed("stale-tail", &[], true), (None, None));
}
