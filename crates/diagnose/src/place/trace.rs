//! A watcher's trace: what ran, and what each variable held meanwhile.
//!
//! Time counts steps: lines, calls and returns. A value's time is that of the step before which it
//! was seen, so the steps `a..b` made the changes whose times are in `a + 1..=b`.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::ops::Range;

use super::flow::{Node, Step};
use super::value::Value;

pub(super) struct Trace<'a> {
    pub(super) variables: Vec<Variable<'a>>,
    /// The whole run, as a call with no name.
    pub(super) root: Node<'a>,
    /// Whether the watcher stopped the program for running too long.
    pub(super) is_cut: bool,
}

/// A global variable, or a local one of one call.
pub(super) struct Variable<'a> {
    pub(super) name: &'a str,
    /// When its function returned.
    pub(super) end: usize,
    changes: Vec<Change<'a>>,
}

struct Change<'a> {
    time: usize,
    text: &'a str,
    value: OnceCell<Option<Value>>,
}

impl<'a> Trace<'a> {
    /// Reads `text`, passing over any line that is no record.
    pub(super) fn parse(text: &'a str) -> Self {
        let (mut steps, mut variables) = (Vec::new(), Vec::<Variable>::new());
        let mut frames = vec![HashMap::<&str, usize>::new()];
        for record in text.lines() {
            let words: Vec<_> = record.splitn(4, ' ').collect();
            match words[..] {
                [">", function] => {
                    frames.push(HashMap::new());
                    steps.push(Step::Call(function));
                }
                ["<"] if frames.len() > 1 => {
                    for index in frames.pop().into_iter().flat_map(HashMap::into_values) {
                        variables[index].end = steps.len();
                    }
                    steps.push(Step::Return);
                }
                ["=", depth, name, text] => {
                    let frame = depth.parse().ok().and_then(|depth: usize| frames.get_mut(depth));
                    let Some(frame) = frame else { continue };
                    let index = *frame.entry(name).or_insert_with(|| {
                        variables.push(Variable { name, end: usize::MAX, changes: Vec::new() });
                        variables.len() - 1
                    });
                    let change = Change { time: steps.len(), text, value: OnceCell::new() };
                    variables[index].changes.push(change);
                }
                _ => steps.extend(record.parse().map(Step::Line)),
            }
        }
        Self { variables, root: Node::of_run(&steps), is_cut: text.ends_with("!\n") }
    }

    /// The lists that the `steps` changed.
    pub(super) fn lists_changed_by(
        &self,
        steps: &Range<usize>,
    ) -> impl Iterator<Item = &Variable<'a>> {
        self.variables.iter().filter(|variable| variable.is_list() && variable.is_changed_by(steps))
    }
}

impl Variable<'_> {
    pub(super) fn at(&self, time: usize) -> Option<&Value> {
        let change = self.changes[..self.changes_until(time)].last()?;
        change.value.get_or_init(|| Value::parse(change.text)).as_ref()
    }

    pub(super) fn is_changed_by(&self, steps: &Range<usize>) -> bool {
        self.changes_until(steps.end) > self.changes_until(steps.start)
    }

    /// Whether it exists all through the `steps`.
    pub(super) fn outlasts(&self, steps: &Range<usize>) -> bool {
        self.changes_until(steps.start) > 0 && self.end >= steps.end
    }

    pub(super) fn is_list(&self) -> bool {
        self.changes.last().is_some_and(|change| change.text.starts_with('['))
    }

    /// How many items the list has at `time`.
    pub(super) fn len(&self, time: usize) -> Option<usize> {
        Some(self.at(time)?.items()?.len())
    }

    /// Whether it is a list that is as long in the middle of its life as at both ends.
    pub(super) fn is_fixed_array(&self) -> bool {
        let last = self.changes.len() - 1;
        [last / 2, last]
            .iter()
            .all(|&k| self.len(self.changes[k].time) == self.len(self.changes[0].time))
    }

    fn changes_until(&self, time: usize) -> usize {
        self.changes.partition_point(|change| change.time <= time)
    }
}
