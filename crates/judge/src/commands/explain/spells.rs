//! The value of `--spell`.

use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::ensure;
use blizzard_messages::message;

/// `K`, `A-B`, or `A-` for A to the last. Spells are counted from 1.
#[derive(Clone, Copy)]
pub(super) struct Spells {
    first: usize,
    last: Option<usize>,
}

impl Spells {
    /// The spells that this picks from a case that has `count` of them.
    pub(super) fn among(self, count: usize) -> anyhow::Result<RangeInclusive<usize>> {
        let furthest = self.last.unwrap_or(self.first);
        ensure!(
            furthest <= count,
            message!("explain-no-such-spell", spell = furthest, count = count)
        );
        Ok(self.first..=self.last.unwrap_or(count))
    }
}

impl FromStr for Spells {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |text: &str| match text.parse() {
            Ok(0) => Err("spells are counted from 1"),
            Ok(number) => Ok(number),
            Err(_) => Err("expected a spell or a range of them, such as 3, 2-5 or 4-"),
        };
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        let first = number(first)?;
        let last = if last.is_empty() { None } else { Some(number(last)?) };
        if last.is_some_and(|last| last < first) {
            return Err("a range goes from the earlier spell to the later");
        }
        Ok(Self { first, last })
    }
}
