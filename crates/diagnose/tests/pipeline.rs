//! The pipeline on simulated programs: with slips, endless loops and runtimes that mislead.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use blizzard_check::grade::{Plan, Scoring};
use blizzard_check::{
    Budget, Ending, Limit, Log, Run, RunOptions, Source, Subject, Trouble, Unattended, Verdict,
};
use blizzard_core::Case;
use blizzard_diagnose::{Findings, Pipeline, Slip, Stage};
use blizzard_gen::suite::{self, Test};
use blizzard_gen::{Mistake, Shape};
use serde_json::json;

/// What a run is given.
#[derive(Clone, Copy, Default)]
struct Request<'a> {
    input: &'a str,
    file: Option<&'a str>,
    options: RunOptions<'a>,
}

struct Program<F>(&'static str, F);

impl<F: Fn(Request<'_>) -> Run + Sync> Subject for Program<F> {
    fn run(&self, input: &str, options: &RunOptions<'_>) -> Result<Run, Trouble> {
        let file = options.files.first().map(|&(name, _)| name);
        let run = self.1(Request { input, file, options: *options });
        Ok(Run { was_warm: options.may_be_warm, ..run })
    }

    fn source(&self) -> Option<Source<'_>> {
        Some(Source { name: "a", text: self.0, language: "" })
    }
}

fn examined(subject: &dyn Subject, scoring: Scoring) -> Findings {
    let plan = Plan { budget: Budget::Cases(20), ..Plan::new(scoring, 1) };
    let mut pipeline = Pipeline::start(Log::new(subject), &plan, &Unattended).unwrap();
    pipeline.run_to(Stage::Place).unwrap();
    pipeline.into_findings()
}

fn stressed(subject: &dyn Subject) -> Findings {
    examined(subject, Scoring::Off)
}

fn right(input: &str) -> Option<String> {
    Some(blizzard_reference::answer(&input.parse().ok()?).to_string())
}

fn stale(input: &str) -> Option<String> {
    Some(Mistake::named("stale-tail")?.run(&input.parse().ok()?).to_string())
}

const CRASH: Ending = Ending::Exited(1);
const TIMEOUT: Ending = Ending::Exceeded(Limit::CpuTime);

fn stopped(ending: Ending, run: Run) -> Run {
    Run { ending, ..run }
}

/// Prints `output`, or crashes if there is none.
fn printing(output: Option<String>) -> Run {
    output.map_or_else(|| stopped(CRASH, Run::printing("")), Run::printing)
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
    (&["crashes-after-answer"], |asked, solve| stopped(CRASH, printing(solve(asked.input)))),
    (&["reads-local-file"], |asked, solve| {
        let answer = solve(asked.input).filter(|_| asked.file == Some("res/in.txt"));
        Run { read_stdin: false, ..printing(answer) }
    }),
    (&["reads-local-file", "expects-case-count", "prints-case-number"], |asked, solve| {
        let input = asked.input.strip_prefix("1\n").filter(|_| asked.file.is_some());
        printing(input.and_then(solve).map(|answer| format!("#1 {answer}")))
    }),
];

fn slip_names(stress: &Findings) -> Vec<&str> {
    stress.slips.found.iter().map(Slip::name).collect()
}

#[test]
fn a_slip_is_told_and_the_mistake_behind_it_is_named() {
    for (slips, habit) in HABITS {
        let stress =
            stressed(&Program("open('res/in.txt')", |asked: Request<'_>| habit(asked, stale)));
        assert_eq!(slip_names(&stress), slips);
        assert_eq!(stress.names()[0], "stale-tail", "{slips:?}");

        // The verdict is a judge's, of the program as it is.
        let trial = &stress.counterexample.as_ref().unwrap().trial;
        let input = &trial.case.to_string();
        let crashes = habit(Request { input, ..Request::default() }, stale).crashed();
        assert_eq!(stress.verdict().code(), if crashes { "RE" } else { "WA" });
        assert_eq!(Some(trial.got()), stale(input));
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
        assert!(stress.verdict() != Verdict::Accepted && stress.mistakes().is_empty(), "{slips:?}");
        assert!(stress.slips.passed_behind() > Some(48), "{slips:?}");
    }
}

#[test]
fn a_slip_that_happens_to_give_the_right_answer_is_no_pass() {
    let stress = stressed(&Program("open('in.txt')", |asked: Request<'_>| {
        // Without its file it prints 0, which is right wherever an empty line grows a marble.
        let grown = Mistake::named("empty-phantom")
            .unwrap()
            .run(&asked.input.parse().unwrap_or_else(|_| suite::builtin()[0].case().clone()));
        Run::printing(asked.file.map_or("0".to_owned(), |_| grown.to_string()))
    }));
    assert_eq!((stress.verdict(), stress.names()[0]), (Verdict::WrongAnswer, "empty-phantom"));
    assert_eq!(json!(stress)["counterexample"]["hidden_by_slips"], true);
}

#[test]
fn a_short_label_does_not_excuse_a_hang() {
    let stress = stressed(&|input: &str| match input.split(' ').next() {
        Some("49") => stopped(TIMEOUT, Run::printing("")),
        _ => printing(right(input).map(|answer| format!("#1 {answer}"))),
    });
    assert_eq!((stress.verdict(), stress.slips.passed_behind()), (Verdict::TimeLimit, None));
}

#[test]
fn a_program_that_reads_nothing_is_told_so() {
    let deaf =
        Program("print(28)", |_: Request<'_>| Run { read_stdin: false, ..Run::printing(28) });
    assert_eq!(stressed(&deaf).slips.found, [Slip::IgnoresInput]);
}

#[test]
fn input_that_is_read_unseen_is_no_local_file() {
    let unseen = |asked: Request<'_>| Run { read_stdin: false, ..printing(stale(asked.input)) };
    let program = Program("if (local) freopen(\"in.txt\", \"r\", stdin);", unseen);
    assert_eq!(stressed(&program).slips.found, []);
}

#[test]
fn one_chatty_answer_among_crashes_is_no_debug_output() {
    let last = suite::builtin().pop().unwrap();
    let program = |input: &str| {
        printing((input == last.case().to_string()).then(|| format!("1 2\n{}", last.answer())))
    };
    assert_eq!(examined(&program, Scoring::Usual).slips.found, []);
}

#[test]
fn an_endless_loop_waits_out_the_real_limit_only_to_be_found_and_to_be_shown() {
    let full_waits = AtomicUsize::new(0);
    let stress = stressed(&Program("", |asked: Request<'_>| {
        if asked.input.parse::<Case>().is_ok_and(|case| case.spells().len() < 3) {
            return printing(right(asked.input));
        }
        full_waits.fetch_add(asked.options.patience.is_none().into(), Relaxed);
        stopped(TIMEOUT, Run::printing(""))
    }));
    assert_eq!(stress.verdict(), Verdict::TimeLimit);
    assert!(full_waits.into_inner() <= rayon::current_num_threads() + 1);
    assert_eq!(stress.counterexample.unwrap().trial.case.spells().len(), 3);
}

#[test]
fn what_only_a_quick_run_shows_is_not_reported() {
    let slow_to_start = Program("", |asked: Request<'_>| match asked.options.patience {
        Some(_) => stopped(TIMEOUT, Run::printing("")),
        None => printing(right(asked.input)),
    });
    let wrong_when_warm = Program("", |asked: Request<'_>| {
        printing(if asked.options.may_be_warm { stale(asked.input) } else { right(asked.input) })
    });
    assert_eq!(stressed(&slow_to_start).verdict(), Verdict::Accepted);
    assert_eq!(stressed(&wrong_when_warm).verdict(), Verdict::Accepted);
}

#[test]
fn a_debug_number_before_a_crash_is_no_answer() {
    let crash = Mistake::named("empty-crash").unwrap();
    let stress = stressed(&|input: &str| {
        let Ok(case) = input.parse::<Case>() else { return printing(None) };
        let run = Run::printing(format!("1 2\n{}", blizzard_reference::answer(&case)));
        if crash.is_caught_by(&case) { stopped(CRASH, run) } else { run }
    });
    assert_eq!(stress.names(), ["empty-crash", "extra-output"]);
}

#[test]
fn no_input_is_judged_twice() {
    let judged = Mutex::new(Vec::new());
    let program = Program("", |asked: Request<'_>| {
        judged.lock().unwrap().extend((!asked.options.may_be_warm).then(|| asked.input.to_owned()));
        printing(stale(asked.input))
    });
    assert_eq!(examined(&program, Scoring::Usual).names(), ["stale-tail"]);
    let mut judged = judged.into_inner().unwrap();
    judged.sort();
    assert!(judged.len() >= suite::builtin().len() && judged.is_sorted_by(|a, b| a != b));
}

fn own_test(case: Case) -> Scoring {
    let answer = blizzard_reference::answer(&case);
    Scoring::Only(vec![Test::new("own", "", case, answer)])
}

#[test]
fn a_table_of_the_stored_answers_earns_nothing() {
    let stored = Plan::new(Scoring::Off, 1).stored;
    let table = |input: &str| {
        let known = stored.iter().find(|test| test.case().to_string() == input);
        Run::printing(known.map_or(0, Test::answer))
    };
    let plan = Plan::new(Scoring::Usual, 1);
    let grade =
        Pipeline::start(Log::new(&table), &plan, &Unattended).unwrap().into_findings().grade;
    assert_eq!((grade.passed(), grade.score()), (suite::builtin().len(), 0));
}

#[test]
fn a_failure_beyond_a_teachers_tests_is_examined_and_not_counted() {
    let one_spell = Shape::Uniform.generate(5, 1, 1).unwrap();
    let findings = examined(&|input: &str| printing(stale(input)), own_test(one_spell));
    assert_eq!((findings.grade.verdict(), findings.grade.score()), (Verdict::Accepted, 100));
    assert!(findings.grade.not_counted.is_some());
    assert_eq!(findings.names(), ["stale-tail"]);
}

#[test]
fn a_program_that_fails_only_a_teachers_test_gets_a_smaller_example() {
    let secret = Shape::Uniform.generate(37, 61, 1).unwrap();
    let program = |input: &str| printing(right(input).filter(|_| !input.starts_with("37 61\n")));
    let example = examined(&program, own_test(secret.clone())).counterexample.unwrap().trial.case;
    assert!(example.board().marbles().len() < secret.board().marbles().len() / 10);

    let text = secret.to_string();
    let knows_it = |input: &str| printing(right(input).filter(|_| input != text));
    let findings = examined(&knows_it, own_test(secret));
    assert!(findings.verdict() == Verdict::RunTimeError && findings.counterexample.is_none());
}

#[test]
fn a_slow_program_is_not_shrunk_towards_its_limit() {
    let timeouts = AtomicUsize::new(0);
    let stress = stressed(&|input: &str| {
        let is_large = input.parse::<Case>().is_ok_and(|case| case.board().size() > 40);
        timeouts.fetch_add(is_large.into(), Relaxed);
        if is_large { stopped(TIMEOUT, Run::printing("")) } else { printing(right(input)) }
    });
    assert!(stress.counterexample.unwrap().is_slow());
    assert!(timeouts.into_inner() <= rayon::current_num_threads());
}

#[test]
fn a_pass_by_extra_time_is_told_as_that() {
    let stated_time_limit = Some(Duration::from_secs(1));
    let plan = Plan { stated_time_limit, budget: Budget::Cases(0), ..Plan::new(Scoring::Usual, 1) };
    for (time_ms, slower_than) in [(900, None), (1700, stated_time_limit)] {
        let cpu_time = Duration::from_millis(time_ms);
        let program = |input: &str| Run { cpu_time, ..printing(right(input)) };
        let grade =
            Pipeline::start(Log::new(&program), &plan, &Unattended).unwrap().into_findings().grade;
        assert_eq!((grade.score(), grade.slower_than), (100, slower_than));
    }
}
