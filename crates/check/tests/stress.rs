//! Stress tests of simulated programs: with slips, endless loops and runtimes that mislead.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use blizzard_check::stress::{self, Plan, Stress};
use blizzard_check::{
    Budget, Request, Run, Slip, Stop, Subject, Trouble, Unattended, Verdict, grade,
};
use blizzard_core::Case;
use blizzard_gen::{Mistake, suite};
use blizzard_messages::Message;

struct Program<F>(&'static str, F);

impl<F: Fn(Request<'_>) -> Run + Sync> Subject for Program<F> {
    fn run(&self, request: Request<'_>) -> Result<Run, Trouble> {
        Ok(self.1(request))
    }

    fn source(&self) -> Option<&str> {
        Some(self.0)
    }
}

fn stressed(subject: &dyn Subject) -> Stress {
    stress::run(subject, &Plan { budget: Budget::Cases(20), ..Plan::new(1) }, &Unattended).unwrap()
}

fn graded(subject: &dyn Subject) -> Option<Slip> {
    grade::run(subject, &suite::builtin(), true, &Unattended).unwrap().slip
}

fn right(input: &str) -> Option<String> {
    Some(blizzard_reference::answer(&input.parse().ok()?).to_string())
}

fn stale(input: &str) -> Option<String> {
    Some(Mistake::named("stale-tail")?.run(&input.parse().ok()?).to_string())
}

fn stopped(verdict: Verdict, run: Run) -> Run {
    Run { stop: Some(Stop { verdict, cause: Message::verbatim("stopped") }), ..run }
}

/// Prints `output`, or crashes if there is none.
fn printing(output: Option<String>) -> Run {
    output.map_or_else(|| stopped(Verdict::RunTimeError, Run::printing("")), Run::printing)
}

type Solver = fn(&str) -> Option<String>;
type Habit = fn(Request<'_>, Solver) -> Run;

const HABITS: [(&[&str], Habit); 8] = [
    (&["extra-output"], |asked, solve| printing(solve(asked.input).map(|a| format!("0 1 2\n{a}")))),
    (&["extra-output"], |asked, solve| printing(solve(asked.input).map(|a| format!("{a}\n0 1 2")))),
    (&["extra-output"], |asked, solve| {
        printing(solve(asked.input).map(|a| format!("1 1\n{a}\n0 1")))
    }),
    (&["prints-case-number"], |asked, solve| {
        printing(solve(asked.input).map(|a| format!("#1 {a}")))
    }),
    (&["expects-case-count"], |asked, solve| {
        printing(asked.input.strip_prefix("1\n").and_then(solve))
    }),
    (&["crashes-after-answer"], |asked, solve| {
        stopped(Verdict::RunTimeError, printing(solve(asked.input)))
    }),
    (&["reads-local-file"], |asked, solve| {
        let answer = solve(asked.input).filter(|_| asked.also_as_file == Some("res/in.txt"));
        Run { read_stdin: false, ..printing(answer) }
    }),
    (&["reads-local-file", "expects-case-count", "prints-case-number"], |asked, solve| {
        let input = asked.input.strip_prefix("1\n").filter(|_| asked.also_as_file.is_some());
        printing(input.and_then(solve).map(|answer| format!("#1 {answer}")))
    }),
];

fn slip_names(stress: &Stress) -> Vec<&str> {
    stress.slips.iter().map(Slip::name).collect()
}

#[test]
fn a_slip_is_told_and_the_mistake_behind_it_is_named() {
    for (slips, habit) in HABITS {
        let stress =
            stressed(&Program("open('res/in.txt')", |asked: Request<'_>| habit(asked, stale)));
        assert_eq!(slip_names(&stress), slips);
        assert_eq!(stress.mistakes, ["stale-tail"], "{slips:?}");

        // The verdict is a judge's, of the program as it is.
        let found = stress.counterexample.unwrap();
        let input = &found.case.to_string();
        let as_it_is = habit(Request { input, ..Request::default() }, stale);
        assert_eq!(stress.verdict, as_it_is.stop.map_or(Verdict::WrongAnswer, |stop| stop.verdict));
        assert_eq!(Some(found.past_slips.unwrap().got), stale(input));
    }
}

#[test]
fn a_slip_with_nothing_behind_it_is_told_as_that() {
    for (slips, habit) in HABITS {
        let stress =
            stressed(&Program("open('res/in.txt')", |asked: Request<'_>| habit(asked, right)));
        assert_eq!(
            slip_names(&stress).join(" "),
            slips.join(" ").replace("extra-output", "debug-output")
        );
        assert!(stress.verdict != Verdict::Accepted && stress.mistakes.is_empty(), "{slips:?}");
        assert!(stress.passed_past_slips > Some(48), "{slips:?}");
    }
}

#[test]
fn a_slip_that_happens_to_give_the_right_answer_is_no_pass() {
    let stress = stressed(&Program("open('in.txt')", |asked: Request<'_>| {
        // Without its file it prints 0, which is right wherever an empty line grows a marble.
        let grown = Mistake::named("empty-phantom")
            .unwrap()
            .run(&asked.input.parse().unwrap_or_else(|_| suite::builtin()[0].case().clone()));
        Run::printing(asked.also_as_file.map_or("0".to_owned(), |_| grown.to_string()))
    }));
    assert_eq!((stress.verdict, &*stress.mistakes), (Verdict::WrongAnswer, &["empty-phantom"][..]));
    assert!(stress.counterexample.unwrap().hidden_by_slips);
}

#[test]
fn a_short_label_does_not_excuse_a_hang() {
    let stress = stressed(&|input: &str| match input.split(' ').next() {
        Some("49") => stopped(Verdict::TimeLimit, Run::printing("")),
        _ => printing(right(input).map(|answer| format!("#1 {answer}"))),
    });
    assert_eq!((stress.verdict, stress.passed_past_slips), (Verdict::TimeLimit, None));
}

#[test]
fn grading_names_the_first_slip() {
    for (slips, habit) in &HABITS[3..] {
        let slip = graded(&Program("open('res/in.txt')", |asked: Request<'_>| habit(asked, right)));
        assert_eq!(serde_json::to_value(slip).unwrap()["name"], slips[0]);
    }
}

#[test]
fn a_program_that_reads_nothing_is_told_so() {
    let deaf =
        Program("print(28)", |_: Request<'_>| Run { read_stdin: false, ..Run::printing(28) });
    assert_eq!(
        (graded(&deaf), stressed(&deaf).slips),
        (Some(Slip::IgnoresInput), vec![Slip::IgnoresInput])
    );
}

#[test]
fn input_that_is_read_unseen_is_no_local_file() {
    let unseen = |asked: Request<'_>| Run { read_stdin: false, ..printing(stale(asked.input)) };
    let program = Program("if (local) freopen(\"in.txt\", \"r\", stdin);", unseen);
    assert_eq!((graded(&program), stressed(&program).slips), (None, vec![]));
}

#[test]
fn one_chatty_answer_among_crashes_is_no_debug_output() {
    let last = suite::builtin().pop().unwrap();
    let program = |input: &str| {
        printing((input == last.case().to_string()).then(|| format!("1 2\n{}", last.answer())))
    };
    assert_eq!(graded(&program), None);
}

#[test]
fn an_endless_loop_waits_out_the_real_limit_once() {
    let full_waits = AtomicUsize::new(0);
    let stress = stressed(&Program("", |asked: Request<'_>| {
        if asked.input.parse::<Case>().is_ok_and(|case| case.spells().len() < 3) {
            return printing(right(asked.input));
        }
        full_waits.fetch_add(asked.patience.is_none().into(), Relaxed);
        stopped(Verdict::TimeLimit, Run::printing(""))
    }));
    assert_eq!((stress.verdict, full_waits.into_inner()), (Verdict::TimeLimit, 1));
    assert_eq!(stress.counterexample.unwrap().case.spells().len(), 3);
}

#[test]
fn what_only_a_quick_run_shows_is_not_reported() {
    let slow_to_start = Program("", |asked: Request<'_>| match asked.patience {
        Some(_) => stopped(Verdict::TimeLimit, Run::printing("")),
        None => printing(right(asked.input)),
    });
    let wrong_when_warm = Program("", |asked: Request<'_>| {
        printing(if asked.may_be_warm { stale(asked.input) } else { right(asked.input) })
    });
    assert_eq!(stressed(&slow_to_start).verdict, Verdict::Accepted);
    assert_eq!(stressed(&wrong_when_warm).verdict, Verdict::Accepted);
}
