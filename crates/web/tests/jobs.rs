//! The judge's side of a check, with a closure for the page.

use std::sync::Mutex;
use std::time::Duration;

use blizzard_gen::{Mistake, suite};
use blizzard_web::{Browser, Ending, Event, Execution, Job, Order};
use serde_json::json;

struct Page<F>(F, Mutex<Vec<Event>>);

impl<F: Fn(&str) -> Execution + Sync> Browser for Page<F> {
    fn execute(&self, order: &Order<'_>) -> Execution {
        self.0(order.input)
    }

    fn show(&self, event: Event) {
        self.1.lock().unwrap().push(event);
    }

    fn now(&self) -> Duration {
        Duration::ZERO
    }
}

/// The verdict of each test and the English notes of each report, in their order.
fn check(program: impl Fn(&str) -> Execution + Sync) -> Vec<String> {
    let job = json!({"job": "check", "name": "a.py", "source": "", "seconds": 15, "seed": 1});
    let page = Page(program, Mutex::default());
    serde_json::from_value::<Job>(job).unwrap().run(&page).unwrap();
    let text = |event| match event {
        Event::Tested { verdict, .. } => Some(verdict.to_owned()),
        Event::Graded(report) | Event::Report(report) => Some(report.views["en"].notes.clone()),
        _ => None,
    };
    page.1.into_inner().unwrap().into_iter().filter_map(text).collect()
}

#[test]
fn the_mistake_is_named_at_the_first_failure_and_the_other_tests_follow() {
    let mistake = Mistake::named("single-wave").unwrap();
    let mut shown = check(|input| Execution {
        stdout: mistake.run(&input.parse().unwrap()).to_string(),
        read_stdin: true,
        ..Execution::default()
    });
    let verdict = |test: &suite::Test| if mistake.is_caught_by(test.case()) { "WA" } else { "AC" };
    let verdicts: Vec<_> = suite::builtin().iter().map(verdict).collect();
    let report = shown.remove(verdicts.iter().position(|&it| it == "WA").unwrap() + 1);
    assert!(report.contains("single-wave"), "{report}");
    let passed = verdicts.iter().filter(|&&it| it == "AC").count();
    assert!(shown.pop().unwrap().contains(&format!("{passed} of {} tests", verdicts.len())));
    assert_eq!(shown, verdicts);
}

#[test]
fn a_limit_ends_the_tests() {
    let shown = check(|_| Execution { ending: Ending::Time, ..Execution::default() });
    let [verdict, report, conclusion] = &shown[..] else { panic!("{shown:?}") };
    assert_eq!(verdict, "TLE");
    assert!(report.contains("ran for more than 15 s"), "{report}");
    assert!(conclusion.contains("not run"), "{conclusion}");
}
