//! What can happen in a spell that a solution might get wrong, whatever its bug.
//!
//! A list of bugs is never complete, but a bug that survives the samples needs something rare to
//! happen. So [`topics`] lists every quantity that a solution on a grid, a list, a queue or a stack
//! might branch on or index by, each with its values at and beside an edge. A situation is one such
//! value, or a likely pair of them.

mod combinations;
mod coverage;
mod harm;
mod pairs;
mod topics;
mod trace;

use std::fmt;
use std::sync::LazyLock;

pub(crate) use combinations::Wants;
pub use combinations::{Combinations, Exposure};
pub use coverage::Coverage;
pub(crate) use coverage::harms_seen;
pub(crate) use harm::{Harm, Harms};
use topics::Topic;
pub(crate) use trace::{Position, Trace};

/// Something that is so in one spell, such as "a group of 7 explodes". It is displayed in such words.
#[derive(Debug)]
pub struct Situation {
    name: String,
    /// One, or the two of a pair.
    conditions: Vec<Condition>,
}

/// A topic at one of its values.
#[derive(Clone, Copy, Debug)]
struct Condition {
    topic: &'static Topic,
    value: usize,
}

impl Situation {
    /// Every situation: those of the input, the ice, the waves and the regrouping, and then the pairs.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Situation>> = LazyLock::new(|| {
            let singles = topics::all().flat_map(|topic| {
                topic
                    .values
                    .iter()
                    .map(move |&value| Situation::of(vec![Condition { topic, value }]))
            });
            let mut all: Vec<_> = singles.collect();
            let named = |name| match all.iter().find(|single| single.name == name) {
                Some(single) => single.conditions[0],
                None => panic!("no situation is named {name}"),
            };
            let pairs = pairs::all().map(|names| Situation::of(names.map(named).into()));
            all.extend(pairs.collect::<Vec<_>>());
            all
        });
        &ALL
    }

    /// A name such as `blast:7`, or `full+tail` for a pair.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether it is two simpler situations in one spell.
    pub(crate) fn is_pair(&self) -> bool {
        self.conditions.len() > 1
    }

    /// `situations` in words, with neighbours that differ only in a number put together: "a group of
    /// 7, 8 or 9 explodes".
    pub fn in_words(situations: &[&Self]) -> Vec<String> {
        let topic = |it: &Self| (!it.is_pair()).then_some(it.conditions[0].topic.id);
        let runs = situations.chunk_by(|a, b| topic(a).is_some() && topic(a) == topic(b));
        runs.map(|run| match run {
            [alone] => alone.to_string(),
            _ => {
                let values: Vec<_> = run.iter().map(|it| it.conditions[0].value).collect();
                run[0].conditions[0].topic.in_words(&values)
            }
        })
        .collect()
    }

    fn of(conditions: Vec<Condition>) -> Self {
        let names: Vec<_> = conditions.iter().map(|part| part.topic.name_at(part.value)).collect();
        Self { name: names.join("+"), conditions }
    }

    pub(crate) fn holds(&self, trace: &Trace) -> bool {
        self.conditions.iter().all(|part| part.topic.holds(trace, part.value))
    }

    /// The harms that can be done after such a spell.
    pub(crate) fn harms(&self) -> Harms {
        self.conditions.iter().fold(Harm::EVERY, |harms, part| harms & part.topic.harms)
    }
}

impl fmt::Display for Situation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = self.conditions.iter().map(|part| part.topic.in_words(&[part.value]));
        f.pad(&words.collect::<Vec<_>>().join(", and "))
    }
}
