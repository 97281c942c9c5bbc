//! Placing a bug from printed boards, and from traces that need no watcher to make.

use std::fmt::Write;

use blizzard_check::grade::{Plan, Scoring};
use blizzard_check::{Run, Unattended};
use blizzard_core::{Board, Case};
use blizzard_diagnose::place::{Place, Symptom, Unplaced};
use blizzard_diagnose::{Pipeline, Stage};
use blizzard_gen::{Mistake, Phase};
use blizzard_messages::Lang;
use blizzard_reference::Phase as Step;

/// The line 1 1 1 3 3 3. Its first regrouping leaves 3 1 3 3, and the second ice takes a 3.
const STALE: &str = "3 2\n0 0 3\n1 0 3\n1 1 3\n1 1\n3 1\n";

/// The trace of this program, which regroups into `new` and then stores `stored`:
///
/// ```text
/// 1  board = read()
/// 2  for spell in spells:
/// 3      ice(); explode()
/// 4      change()           # 7: new = ...   8: for ...:   9: board[i] = new[i]
/// ```
fn trace(spells: &[(&[&str], &str, &str)]) -> String {
    let mut trace = "1\n= 0 board [0 1*3 3*3 0*2]\n2\n".to_owned();
    for (before, new, stored) in spells {
        for (line, board) in (20..).zip(*before) {
            write!(trace, "3\n> step{line}\n{line}\n= 0 board {board}\n<\n").unwrap();
        }
        trace = trace.replace("<\n3\n>", "<\n>");
        write!(trace, "4\n> change\n7\n= 1 new {new}\n8\n9\n8\n9\n= 0 board {stored}\n8\n<\n2\n")
            .unwrap();
    }
    trace
}

fn fields(place: &Place) -> (Option<usize>, Option<Phase>, Option<&str>, Option<usize>) {
    (place.spell, place.phase, place.code.function.as_deref(), place.code.line)
}

#[test]
fn a_right_temporary_list_does_not_hide_a_wrong_board() {
    let second = ["[0*2 1 3*4 0*2]", "[0 1 3*4 0*3]", "[0 1 0*7]"];
    let trace = trace(&[(&[], "[3 1 3*2]", "[0 3 1 3*4 0*2]"), (&second, "[1*2]", "[0 1*2 0*6]")]);
    let place = Place::of_answer(&STALE.parse().unwrap(), &trace).unwrap();
    assert_eq!(fields(&place), (Some(1), Some(Phase::Regroup), Some("change"), Some(8)));
    let (variable, cells) = (Some("board".to_owned()), Some(vec![3, 1, 3, 3, 3, 3]));
    assert_eq!(place.symptom, Symptom::Board { variable, cells });

    let source = "\n".repeat(7) + "\tfor i in range(len(new)):\n\t\tboard[i] = new[i]\n";
    let [english, korean] = Lang::ALL.map(|lang| place.note(Some(&source), lang));
    assert_eq!(
        english.headline,
        "Your board first goes wrong in spell 1, at the regrouping: change(), line 8."
    );
    assert_eq!(
        korean.headline,
        "격자가 1번째 주문의 재배열 단계에서 처음 틀립니다: change() 함수, 8번째 줄."
    );
    assert!(english.for_terminal(80).contains("9      board[i] = new[i]"));
}

#[test]
fn right_boards_leave_the_sum() {
    let second = ["[0*2 1 3*2 0*4]", "[0 1 3*2 0*5]"];
    let spells =
        [(&[][..], "[3 1 3*2]", "[0 3 1 3*2 0*4]"), (&second, "[1*2 2 3]", "[0 1*2 2 3 0*4]")];
    let place = Place::of_answer(&STALE.parse().unwrap(), &trace(&spells)).unwrap();
    assert_eq!(fields(&place), (None, Some(Phase::Score), None, None));
}

#[test]
fn what_is_no_trace_of_a_board_gets_no_place() {
    let case: Case = STALE.parse().unwrap();
    let deep = "1\n> f\n".repeat(50_000);
    let huge = "1\n= 0 a [[[0*99999999999]*9999]*9999]\n2\n= 0 a [[[[[[\n1\n= 9 b [1]\n2\n1\n";
    for trace in ["", "<\n<\n> \n=\n", "1\n= 0 steps [1 2]\n2\n1\n2\n1\n", &deep, huge] {
        assert_eq!(Place::of_answer(&case, trace), Err(Unplaced::NoBoard));
    }
    assert_eq!(Place::of_answer(&case, "1\n2\n1\n!\n"), Err(Unplaced::TooLong));
}

#[test]
fn a_hang_is_in_the_loop_that_never_ends_and_not_in_those_within_it() {
    let round = "5\n6\n7\n6\n7\n6\n".repeat(100);
    let trace = format!("1\n> explode\n{round}5\n6\n7\n!\n");
    let place = Place::of_hang(&STALE.parse().unwrap(), &trace).unwrap();
    assert_eq!(fields(&place), (None, None, Some("explode"), Some(5)));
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
    let mut pipeline = Pipeline::start(&program, &plan, &Unattended).unwrap();
    let findings = pipeline.run_to(Stage::Place).unwrap();
    assert_eq!(findings.names(), [mistake.name()]);
    findings.best_place().map_or((None, None), |place| (place.spell, place.phase))
}

#[test]
fn printed_boards_give_as_much_as_they_show() {
    let all = [Step::Ice, Step::Slide, Step::Wave, Step::Regroup];
    assert_eq!(placed("stale-tail", &all, true), (Some(1), Some(Phase::Regroup)));
    assert_eq!(placed("single-wave", &all, false), (Some(1), Some(Phase::Explode)));
    let right = Place::of_printed(&STALE.parse().unwrap(), "[3, 1, 3, 3]\n[1, 1, 2, 3]\n7\n");
    assert_eq!(right.unwrap().phase, Some(Phase::Score));
    assert_eq!(placed("stale-tail", &[Step::Regroup], false), (Some(1), None));
    assert_eq!(placed("stale-tail", &[], true), (None, None));
}
