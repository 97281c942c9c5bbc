//! An instrument's trace: what ran, and what each variable held meanwhile.
//!
//! Time counts steps: lines, calls and returns. A value's time is that of the step before which it
//! was seen, so the steps `a..b` made the changes whose times are in `a + 1..=b`.
//!
//! A program can write any trace that it likes, so all that is kept of one has a bound.

use std::collections::HashMap;
use std::ops::Range;

use super::flow::Step;
use super::value::Value;

/// More than any watcher writes.
const MAX_RECORDS: usize = 1_500_000;
const MAX_STEPS: usize = 700_000;
/// The variables of a call that is over so soon say nothing of a board, and are not kept.
const HELPER_STEPS: usize = 3;
const MAX_VARIABLES: usize = 10_000;

pub(super) struct Trace<'a> {
    pub(super) steps: Vec<Step<'a>>,
    /// Whether the program was stopped, or the trace is too long to be read to its end.
    pub(super) is_cut: bool,
    variables: Vec<Variable<'a>>,
}

/// A global variable, or a local one of one call.
pub(super) struct Variable<'a> {
    pub(super) name: &'a str,
    /// When its function returned.
    end: usize,
    /// Each time, and the text of the new value. That can be a thousand times as large once read.
    changes: Vec<(usize, &'a str)>,
}

impl<'a> Trace<'a> {
    /// Reads `text`, passing over any line that is no record.
    pub(super) fn parse(text: &'a str) -> Self {
        let mut trace = Self { steps: Vec::new(), is_cut: false, variables: Vec::new() };
        // For each open call: when it began, and its variables.
        let mut frames = vec![(0, HashMap::<&str, Vec<_>>::new())];
        for (count, record) in text.lines().enumerate() {
            let now = trace.steps.len();
            if record == "!"
                || count == MAX_RECORDS
                || now == MAX_STEPS
                || trace.variables.len() > MAX_VARIABLES
            {
                trace.is_cut = true;
                break;
            }
            match record.splitn(4, ' ').collect::<Vec<_>>()[..] {
                [">", function] => {
                    frames.push((now, HashMap::new()));
                    trace.steps.push(Step::Call(function));
                }
                ["<"] if frames.len() > 1 => {
                    let frame = frames.pop().filter(|(start, _)| now - start > HELPER_STEPS);
                    trace.keep(frame.map(|frame| frame.1).unwrap_or_default(), now);
                    trace.steps.push(Step::Return);
                }
                ["=", depth, name, value] => {
                    if let Some((_, frame)) =
                        depth.parse().ok().and_then(|it: usize| frames.get_mut(it))
                    {
                        frame.entry(name).or_default().push((now, value));
                    }
                }
                _ => trace.steps.extend(record.parse::<u16>().map(|line| Step::Line(line.into()))),
            }
        }
        frames.into_iter().rev().for_each(|(_, frame)| trace.keep(frame, usize::MAX));
        trace
    }

    fn keep(&mut self, frame: HashMap<&'a str, Vec<(usize, &'a str)>>, end: usize) {
        let mut variables = Vec::from_iter(frame.into_iter().map(|(name, changes)| Variable {
            name,
            end,
            changes,
        }));
        variables.sort_by_key(|it| it.name);
        self.variables.extend(
            variables.into_iter().take(MAX_VARIABLES + 1 - self.variables.len().min(MAX_VARIABLES)),
        );
    }

    /// The variables that exist at `time`, the innermost first.
    pub(super) fn alive_at(&self, time: usize) -> impl Iterator<Item = &Variable<'a>> {
        let open = &self.variables[self.variables.partition_point(|it| it.end < time)..];
        open.iter().filter(move |it| it.changes[0].0 <= time)
    }

    pub(super) fn value(&self, name: &str, time: usize) -> Option<Value> {
        self.alive_at(time).find(|it| it.name == name)?.at(time)
    }
}

impl Variable<'_> {
    pub(super) fn at(&self, time: usize) -> Option<Value> {
        Value::parse(self.changes[..self.changes_until(time)].last()?.1)
    }

    pub(super) fn is_changed_by(&self, steps: &Range<usize>) -> bool {
        self.changes_until(steps.end) > self.changes_until(steps.start)
    }

    pub(super) fn is_list(&self) -> bool {
        self.changes.last().is_some_and(|(_, value)| value.starts_with('['))
    }

    fn changes_until(&self, time: usize) -> usize {
        self.changes.partition_point(|&(changed, _)| changed <= time)
    }
}
