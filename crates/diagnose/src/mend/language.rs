//! How each language spells the few things that an edit adds.

use super::syntax::Tree;
use super::variables::Variable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Language {
    Python,
    C,
    Cpp,
    Java,
    JavaScript,
}

use Language::{C, Cpp, Java, JavaScript, Python};

impl Language {
    pub(super) fn named(name: &str) -> Option<Self> {
        Some(match name {
            "Python" | "PyPy" => Python,
            "C" => C,
            "C++" => Cpp,
            "Java" => Java,
            "JavaScript" => JavaScript,
            _ => return None,
        })
    }

    pub(super) fn grammar(self) -> tree_sitter::Language {
        match self {
            Python => tree_sitter_python::LANGUAGE,
            C | Cpp => tree_sitter_cpp::LANGUAGE,
            Java => tree_sitter_java::LANGUAGE,
            JavaScript => tree_sitter_javascript::LANGUAGE,
        }
        .into()
    }

    pub(super) fn has_types(self) -> bool {
        matches!(self, C | Cpp | Java)
    }

    pub(super) fn and(self) -> &'static str {
        if self == Python { "and" } else { "&&" }
    }

    pub(super) fn or(self) -> &'static str {
        if self == Python { "or" } else { "||" }
    }

    pub(super) fn truth(self, value: bool) -> &'static str {
        (if self == Python { ["False", "True"] } else { ["false", "true"] })[usize::from(value)]
    }

    /// `expression` as a statement.
    pub(super) fn statement(self, expression: impl AsRef<str>) -> String {
        expression.as_ref().to_owned() + if self == Python { "" } else { ";" }
    }

    /// How many items `list` holds, if the language can tell.
    pub(super) fn length(self, list: &Variable<'_>) -> Option<String> {
        let name = list.name;
        Some(match self {
            Python => format!("len({name})"),
            JavaScript => format!("{name}.length"),
            Java if list.is_array() => format!("{name}.length"),
            Java => format!("{name}.size()"),
            Cpp if !list.is_array() => format!("(int){name}.size()"),
            C | Cpp => return None,
        })
    }

    /// The tests that a list which grows has an item, and that it has none.
    pub(super) fn has_items(self, name: &str) -> [String; 2] {
        match self {
            Python => [name.to_owned(), format!("not {name}")],
            JavaScript => [format!("{name}.length > 0"), format!("{name}.length === 0")],
            Java => [format!("!{name}.isEmpty()"), format!("{name}.isEmpty()")],
            C | Cpp => [format!("!{name}.empty()"), format!("{name}.empty()")],
        }
    }

    /// The statement that empties a list which grows.
    pub(super) fn empty(self, name: &str) -> String {
        self.statement(match self {
            JavaScript => format!("{name}.length = 0"),
            _ => format!("{name}.clear()"),
        })
    }

    /// The statement that cuts a list which grows to at most `most` items.
    pub(super) fn truncate(self, name: &str, most: &str) -> String {
        match self {
            Python => format!("del {name}[{most}:]"),
            JavaScript => format!("{name}.splice({most});"),
            Java => format!("while ({name}.size() > {most}) {name}.remove({name}.size() - 1);"),
            C | Cpp => format!("while ((int){name}.size() > {most}) {name}.pop_back();"),
        }
    }
}

impl Tree {
    /// An `if` or a `while` around the statements of `body`.
    pub(super) fn branch(&self, keyword: &str, condition: &str, body: &[String]) -> String {
        let indented = |line: &str| format!("\n{}{line}", self.step);
        let lines: String = body.iter().flat_map(|code| code.lines()).map(indented).collect();
        match (self.language, body) {
            (Python, []) => format!("{keyword} {condition}: pass"),
            (Python, _) => format!("{keyword} {condition}:{lines}"),
            (_, [only]) if !only.contains('\n') => format!("{keyword} ({condition}) {only}"),
            _ => format!("{keyword} ({condition}) {{{lines}\n}}"),
        }
    }

    /// The statement that sets every cell of `array` to 0.
    pub(super) fn zero(&self, array: &Variable<'_>) -> Option<String> {
        let (name, row, cell) =
            (array.name, self.unused(["row", "each_row"]), self.unused(["cell", "value"]));
        let has_memset =
            ["string.h", "<cstring>", "memory.h", "bits/"].map(|it| self.text.contains(it));
        Some(match (self.language, array.depth) {
            (_, 0 | 3..) => return None,
            (C | Cpp, _) if array.declared_as.ends_with('*') => return None,
            (C | Cpp, _) if array.is_array() && has_memset.contains(&true) => {
                format!("memset({name}, 0, sizeof({name}));")
            }
            (C, _) => format!(
                "for (unsigned {cell} = 0; {cell} < sizeof({name}); {cell}++) ((char *){name})[{cell}] = 0;"
            ),
            (Cpp, 1) if !array.is_array() => format!("{name}.assign({name}.size(), 0);"),
            (Cpp, 1) => format!("for (auto &{cell} : {name}) {cell} = 0;"),
            (Cpp, _) => {
                format!("for (auto &{row} : {name}) for (auto &{cell} : {row}) {cell} = 0;")
            }
            (Java, 1) => format!("{}.fill({name}, 0);", self.arrays()),
            (Java, _) => format!("for (int[] {row} : {name}) {}.fill({row}, 0);", self.arrays()),
            (Python, 1) => format!("{name}[:] = [0] * len({name})"),
            (Python, _) => {
                format!("for {row} in {name}:\n{}{row}[:] = [0] * len({row})", self.step)
            }
            (JavaScript, 1) => format!("{name}.fill(0);"),
            (JavaScript, _) => format!("for (const {row} of {name}) {row}.fill(0);"),
        })
    }

    /// The statement that sets the cells of `array` to 0, from index `first` on.
    pub(super) fn zero_from(&self, array: &Variable<'_>, first: &str) -> String {
        let (name, index) = (array.name, self.unused(["k", "rest"]));
        let end = self.language.length(array);
        let end = end.unwrap_or_else(|| format!("(int)(sizeof({name}) / sizeof({name}[0]))"));
        match self.language {
            Python => {
                format!("for {index} in range({first}, {end}):\n{}{name}[{index}] = 0", self.step)
            }
            JavaScript => format!("{name}.fill(0, {first});"),
            _ => format!(
                "for (int {index} = {first}; {index} < {end}; {index}++) {name}[{index}] = 0;"
            ),
        }
    }

    fn arrays(&self) -> &'static str {
        let is_imported =
            ["java.util.*", "java.util.Arrays;"].iter().any(|it| self.text.contains(it));
        if is_imported { "Arrays" } else { "java.util.Arrays" }
    }

    /// The first of `names`, or of names like them, that the source does not use.
    fn unused(&self, names: [&str; 2]) -> String {
        let words = || self.text.split(|c: char| !c.is_alphanumeric() && c != '_');
        let numbered = (2..).map(|number| format!("{}{number}", names[0]));
        let mut names = names.map(str::to_owned).into_iter().chain(numbered);
        names.find(|name| words().all(|word| word != name)).unwrap_or_default()
    }
}
