//! What a source offers to other files and needs of them, found without a parser.

use std::collections::BTreeSet;
use std::path::Path;

use super::tokens::{is_in_word, is_word};

#[derive(Debug, Default)]
pub(crate) struct Outline {
    pub(crate) is_entry_point: bool,
    /// How the path of a file that it imports may end: a name, or a folder and a name.
    pub(crate) imported: BTreeSet<String>,
    /// The names that another file may use without importing this one.
    pub(crate) defines: BTreeSet<String>,
    /// The names that another file may define.
    pub(crate) uses: BTreeSet<String>,
}

impl Outline {
    pub(crate) fn imports(&self, file: &Path) -> bool {
        let mut parts = file.iter().rev().map(|part| part.to_string_lossy());
        let (name, folder) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
        self.imported.contains(&*name) || self.imported.contains(&format!("{folder}/{name}"))
    }

    /// For the JVM's languages, in which one of `keywords` comes before each name that is defined.
    pub(super) fn of_declarations(tokens: &[&str], keywords: &[&str], main: [&str; 3]) -> Self {
        let (mut defines, mut own, mut depth) = (BTreeSet::new(), BTreeSet::new(), 0);
        for pair in tokens.windows(2) {
            depth +=
                i32::from(matches!(pair[0], "{" | "(")) - i32::from(matches!(pair[0], "}" | ")"));
            if keywords.contains(&pair[0]) && is_word(pair[1]) {
                own.insert(pair[1]);
                defines.extend((depth == 0).then(|| pair[1].to_owned()));
            }
        }
        let uses = tokens.iter().filter(|token| is_word(token) && !own.contains(*token));
        Self {
            is_entry_point: tokens.windows(3).any(|three| three == main),
            defines,
            uses: uses.map(|&name| name.to_owned()).collect(),
            ..Self::default()
        }
    }

    /// For a language without `main`. The file of each of its `modules` has one of the `endings`.
    pub(super) fn of_script<'a>(
        text: &str,
        modules: impl Iterator<Item = &'a str>,
        endings: &[&str],
    ) -> Self {
        let files = modules.flat_map(|name| endings.iter().map(move |end| format!("{name}{end}")));
        Self {
            is_entry_point: text.lines().any(acts),
            imported: files.collect(),
            ..Self::default()
        }
    }
}

/// Whether a script's line is at the top level, and is a call, a loop or a branch.
fn acts(line: &str) -> bool {
    let rest = line.trim_start_matches(|c| is_in_word(c) || c == '.');
    let name = &line[..line.len() - rest.len()];
    rest.starts_with('(') || matches!(name, "if" | "for" | "while" | "try" | "with" | "await")
}
