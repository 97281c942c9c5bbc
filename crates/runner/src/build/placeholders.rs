//! Filling in a language's commands. [`Spec`](crate::language::Spec) lists the placeholders.

use blizzard_run::{Limits, MIB};

use crate::limits::stack_size;

/// Each placeholder, with the values that it stands for.
#[derive(Clone, Default)]
pub(super) struct Placeholders(Vec<(&'static str, Vec<String>)>);

impl Placeholders {
    pub(super) fn of_limits(limits: &Limits) -> Self {
        let memory = limits.memory / MIB;
        Self::default()
            .with("{memory}", [memory.max(8)])
            .with("{young}", [(memory / 8).clamp(1, 32)])
            // A runtime that counts on more stack than there is crashes where it should complain.
            .with("{stack}", [(stack_size() / 8 * 7).min(64 * MIB) >> 10])
    }

    pub(super) fn with(
        mut self,
        name: &'static str,
        values: impl IntoIterator<Item: ToString>,
    ) -> Self {
        self.0.push((name, values.into_iter().map(|value| value.to_string()).collect()));
        self
    }

    pub(super) fn fill(&self, command: &str) -> impl Iterator<Item = String> {
        command.split_whitespace().flat_map(|word| self.expand(word))
    }

    /// Values are not searched for placeholders, since a file may be called anything.
    fn expand(&self, word: &str) -> Vec<String> {
        let Some(start) = word.find('{') else { return vec![word.to_owned()] };
        let (before, rest) = word.split_at(start);
        let known =
            self.0.iter().find_map(|(name, values)| Some((values, rest.strip_prefix(name)?)));
        let (values, rest) = known.expect("the commands hold only known placeholders");
        let ends = self.expand(rest);
        let words = values
            .iter()
            .flat_map(|value| ends.iter().map(move |end| format!("{before}{value}{end}")));
        words.collect()
    }
}

#[test]
fn a_word_is_repeated_for_each_value_and_values_stay_as_they_are() {
    let values = Placeholders::default().with("{a}", ["x y", "{b}"]).with("{b}", None::<&str>);
    assert_eq!(Vec::from_iter(values.fill("-o -I{a}/ {b}")), ["-o", "-Ix y/", "-I{b}/"]);
}
