//! The two lists in xtask/mutants: faults that no tool would make, and mutants that do no harm.

/// A line of a list. The comment above it gives its reason.
pub(super) struct Entry(pub(super) String);

impl Entry {
    pub(super) fn parse_all(list: &str) -> Vec<Self> {
        let entries = list.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        entries.map(|line| Self(line.to_owned())).collect()
    }

    /// The `new` of `place: old => new`, if the other two are these.
    pub(super) fn replacement(&self, place: &str, old: &str) -> Option<&str> {
        let (from, new) = self.0.strip_prefix(place)?.strip_prefix(": ")?.split_once(" => ")?;
        from.replace(' ', "").eq(&old.replace(' ', "")).then_some(new)
    }

    /// Whether this names the mutant. An entry that ends in `*` names all that start like it.
    pub(super) fn names(&self, mutant: &str) -> bool {
        let [entry, mutant] = [&*self.0, mutant].map(|name| name.replace(' ', ""));
        entry.strip_suffix('*').map_or(entry == mutant, |start| mutant.starts_with(start))
    }
}
