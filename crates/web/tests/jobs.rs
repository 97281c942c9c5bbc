//! The judge's side of each job, with a closure for the learner's program.

use std::sync::Mutex;
use std::time::Duration;

use blizzard_check::{Ending, Limit, Run};
use blizzard_core::Case;
use blizzard_gen::{Mistake, Outcome, suite};
use blizzard_web::{Browser, Event, Job, Order, checker_data};
use serde_json::{Value, json};

struct Page<F>(F, Mutex<Vec<Event>>);

impl<F: Fn(&Case) -> Run + Sync> Browser for Page<F> {
    fn build(&self, _: &str) -> Result<u32, String> {
        Ok(0)
    }

    fn run(&self, order: &Order<'_>) -> Run {
        // The search for slips also tries texts that are no case.
        let run = order.input.parse().map_or_else(|_| Run::default(), |case| self.0(&case));
        Run { limits: order.limits, ..run }
    }

    fn show(&self, event: Event) {
        self.1.lock().unwrap().push(event);
    }

    fn now(&self) -> Duration {
        Duration::ZERO
    }
}

/// The English notes of each report, in their order.
fn reports(job: Value, program: impl Fn(&Case) -> Run + Sync) -> Vec<String> {
    let page = Page(program, Mutex::default());
    serde_json::from_value::<Job>(job).unwrap().run(&page).unwrap();
    let text = |event| match event {
        Event::Graded(report) | Event::Report(report) => Some(report.views["en"].notes.clone()),
        _ => None,
    };
    page.1.into_inner().unwrap().into_iter().filter_map(text).collect()
}

fn check(program: impl Fn(&Case) -> Run + Sync) -> Vec<String> {
    let job = json!({
        "job": "check", "name": "a.py", "source": "", "language": "Python",
        "seconds": 15, "instruments": [], "seed": 1,
    });
    reports(job, program)
}

fn explain(result: &str) -> String {
    reports(json!({"job": "explain", "result": result}), |_| unreachable!()).concat()
}

/// What Check.java, which holds `data`, prints for a program with `mistake`.
fn result_of(mistake: &Mistake, data: &str) -> String {
    let outcome = |record: &str| match record.split('\t').collect::<Vec<_>>()[..] {
        ["test" | "case", answer, input] => Some(match mistake.run(&input.parse().unwrap()) {
            Outcome::Crash => "R".to_owned(),
            score => Some(score.to_string()).filter(|it| it != answer).unwrap_or_default(),
        }),
        _ => None,
    };
    let outcomes: Vec<_> = data.split('\0').filter_map(outcome).collect();
    format!("blizzard:{}:{}.", data.rsplit('\t').next().unwrap(), outcomes.join(","))
}

#[test]
fn the_verdict_comes_first_then_the_mistake_and_then_the_score() {
    let mistake = Mistake::named("single-wave").unwrap();
    let shown = check(|case| Run::printing(mistake.run(case)));
    let [first, .., named, score] = &shown[..] else { panic!("{shown:?}") };
    assert!(first.contains(">WA<") && !first.contains("single-wave"), "{first}");
    assert!(named.contains("single-wave"), "{named}");
    let tests = suite::builtin();
    let passed = tests.iter().filter(|test| !mistake.is_caught_by(test.case())).count();
    assert!(score.contains(&format!("{passed} of {} tests", tests.len())), "{score}");
    assert!(score.contains("Score: "), "{score}");
}

#[test]
fn a_program_that_passes_the_tests_meets_fresh_cases() {
    let data = checker_data();
    let shown = check(|case| {
        let answer = blizzard_core::solve(case).score();
        Run::printing(answer + u64::from(!data.contains(&case.to_string())))
    });
    assert!(shown.iter().all(|report| report.contains(">WA<")), "{shown:?}");
    assert!(!shown.last().unwrap().contains("Score: 100"), "{shown:?}");
}

#[test]
fn passing_a_limit_again_and_again_ends_the_tests() {
    let shown = check(|_| Run { ending: Ending::Exceeded(Limit::ClockTime), ..Run::default() });
    assert!(shown[0].contains(">TLE<") && shown[0].contains("15 s"), "{shown:?}");
    assert!(shown.last().unwrap().contains("not run"), "{shown:?}");
}

#[test]
fn a_pasted_result_names_nearly_every_mistake_and_none_wrongly() {
    let (data, names) = (checker_data(), Mistake::all().iter().map(Mistake::name));
    let mut unnamed = Vec::new();
    for mistake in Mistake::all() {
        let report = explain(&result_of(mistake, &data));
        let named: Vec<_> =
            names.clone().filter(|it| report.contains(&format!(">{it}<"))).collect();
        if named != [mistake.name()] {
            assert_eq!(named, [""; 0], "for {}", mistake.name());
            unnamed.push(mistake.name());
        }
    }
    // A few show in hardly any small case.
    assert!(unnamed.len() * 10 <= names.len(), "{unnamed:?} of {}", names.len());
    println!("Unnamed: {unnamed:?} of {}", names.len());
}

#[test]
fn a_result_is_read_as_a_terminal_shows_it_or_else_refused_with_the_cause() {
    let result = result_of(Mistake::named("single-wave").unwrap(), &checker_data());
    let (start, end) = result.split_at(80);
    assert!(
        explain(&format!("Paste this.\r\n\r\n{start}\r\n{end}\r\nC:\\>")).contains("single-wave")
    );
    assert!(explain(start).contains("not whole"));
    assert!(explain(&result.replacen(',', "", 1)).contains("not whole"));
    assert!(explain("class Main {}").contains("holds no result"));
    assert!(explain(&result.replace("blizzard:", "blizzard:x")).contains("Download it again"));
}
