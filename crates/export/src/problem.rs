//! The one description of the problem, from which every format is made.

use std::time::Duration;

use blizzard_gen::Subtask;
use blizzard_gen::suite::Test;
use uuid::Uuid;

use crate::fingerprint;

/// What a judge calls the problem when the setter gives it no usable name.
pub const SHORT_NAME: &str = "blizzard";
pub(crate) const SOURCE: &str = "Baekjoon Online Judge 21611";
pub(crate) const SOURCE_URL: &str = "https://www.acmicpc.net/problem/21611";
pub(crate) const AUTHORS: &str = "The Blizzard contributors";
pub(crate) const TAGS: [&str; 2] = ["implementation", "simulation"];

/// What the setter chooses. The statement, the validators and the solutions are built in.
pub struct Problem {
    pub(crate) tests: Vec<Test>,
    pub(crate) time_limit: Duration,
    pub(crate) memory_mib: u64,
    /// Empty if the problem is all or nothing.
    pub(crate) subtasks: &'static [Subtask],
}

/// Tests that earn their points together. No test is in two groups.
pub(crate) struct Group<'a> {
    pub(crate) points: u8,
    /// The earlier groups that must pass too, numbered from 1.
    pub(crate) needs: Vec<usize>,
    pub(crate) tests: Vec<&'a Test>,
}

impl Problem {
    /// The `tests` are official, with the samples first, and with ASCII names that sort in order.
    pub fn new(tests: Vec<Test>, time_limit: Duration, memory_mib: u64) -> Self {
        Self { tests, time_limit, memory_mib, subtasks: &[] }
    }

    /// The same problem, scored by [`Subtask`]s rather than all or nothing.
    #[must_use]
    pub fn with_subtasks(self) -> Self {
        Self { subtasks: &Subtask::ALL, ..self }
    }

    /// The tests as a judge scores them: by subtasks, or else in one group.
    pub(crate) fn groups(&self) -> Vec<Group<'_>> {
        if self.subtasks.is_empty() {
            return vec![Group {
                points: 100,
                needs: Vec::new(),
                tests: self.tests.iter().collect(),
            }];
        }
        let group = |&subtask: &Subtask| Group {
            points: subtask.points,
            needs: subtask.narrower().map(|other| other.number).collect(),
            tests: self
                .tests
                .iter()
                .filter(|it| Subtask::first_for(it.case()) == subtask)
                .collect(),
        };
        self.subtasks.iter().map(group).collect()
    }

    pub(crate) fn samples(&self) -> &[Test] {
        &self.tests[..self.tests.partition_point(Test::is_sample)]
    }

    pub(crate) fn secret_tests(&self) -> &[Test] {
        &self.tests[self.samples().len()..]
    }

    pub(crate) fn seconds(&self) -> serde_json::Number {
        seconds(self.time_limit)
    }

    /// Differs between test sets, without giving away the seed of a private one.
    pub(crate) fn uuid(&self) -> Uuid {
        fingerprint(self.tests.iter().map(input).collect::<String>())
    }
}

/// A time limit, written without a point if it is whole.
pub(crate) fn seconds(limit: Duration) -> serde_json::Number {
    (limit.as_millis() as f64 / 1000.0).to_string().parse().expect("a duration is a number")
}

/// The text of a test's input file.
pub(crate) fn input(test: &Test) -> String {
    test.case().to_string()
}

/// Why a test is there, in English.
pub(crate) fn description(test: &Test) -> String {
    test.why().map(ToString::to_string).unwrap_or_default()
}

/// The text of a test's answer file.
pub(crate) fn answer(test: &Test) -> String {
    format!("{}\n", test.answer())
}
