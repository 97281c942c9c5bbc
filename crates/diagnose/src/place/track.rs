//! Following one variable as a board.

use std::ops::Range;

use super::line::Line;
use super::trace::{Trace, Variable};
use super::value::View;

/// A variable, and a way to read it.
#[derive(Clone, Copy)]
pub(super) struct Track<'a> {
    pub(super) variable: &'a Variable<'a>,
    pub(super) view: View,
    /// The variable that says how many items are in use, and what to add to it.
    length: Option<(&'a Variable<'a>, i64)>,
    size: usize,
}

impl<'a> Track<'a> {
    /// Every way to read the whole of `variable` as a board of this `size`.
    pub(super) fn all(variable: &'a Variable<'a>, size: usize) -> impl Iterator<Item = Self> {
        View::all().map(move |view| Self { variable, view, length: None, size })
    }

    /// The ways to read only as much of a fixed array as a number says that the `steps` changed.
    pub(super) fn with_lengths(
        self,
        trace: &'a Trace<'a>,
        steps: &Range<usize>,
    ) -> impl Iterator<Item = Self> {
        let is_fixed = self.view.may_have_length() && self.variable.is_fixed_array();
        let numbers = trace.variables.iter().filter(move |number| {
            is_fixed && number.end >= steps.end && !number.is_list() && number.is_changed_by(steps)
        });
        numbers.flat_map(move |number| {
            [0, 1].map(|more| Self { length: Some((number, more)), ..self })
        })
    }

    /// Whether its length ends just at the last marble, which a mere counter seldom does.
    pub(super) fn is_tight(&self, time: usize) -> bool {
        let shorter =
            Self { length: self.length.map(|(number, more)| (number, more - 1)), ..*self };
        self.at(time).is_some_and(|line| !line.has_gaps() && shorter.at(time) != Some(line))
    }

    /// The line at `time`, with what lies just past the board's last cell.
    pub(super) fn uncut(&self, time: usize) -> Option<Line> {
        let length = match self.length {
            Some((number, more)) => {
                usize::try_from(number.at(time)?.number()?.saturating_add(more)).ok()?
            }
            None => usize::MAX,
        };
        self.view.read(self.variable.at(time)?, self.size, length)
    }

    pub(super) fn at(&self, time: usize) -> Option<Line> {
        Some(self.uncut(time)?.cut(self.size * self.size - 1))
    }

    pub(super) fn is_changed_by(&self, steps: &Range<usize>) -> bool {
        self.variable.is_changed_by(steps)
            || self.length.is_some_and(|(number, _)| number.is_changed_by(steps))
    }

    pub(super) fn is_of(&self, variable: &Variable<'_>) -> bool {
        std::ptr::eq(self.variable, variable)
    }
}
