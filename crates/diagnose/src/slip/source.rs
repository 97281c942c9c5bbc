//! Where a source opens a file, and by what name.

use blizzard_messages::text::clipped;
use serde::Serialize;

/// How the languages open a file by name.
const OPENERS: [&str; 10] = [
    "open(",
    "ifstream",
    "FileInputStream",
    "FileReader",
    "File(",
    "Paths.get(",
    "Path.of(",
    "readFileSync(",
    "createReadStream(",
    "fs::read",
];

/// A line of the program.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SourceLine {
    /// Its number, from 1.
    pub line: usize,
    /// Its start.
    pub text: String,
}

/// The first line that opens a file.
pub(super) fn opening_line(source: &str) -> Option<SourceLine> {
    let (line, text) = live_lines(source).find(|(_, text)| opens(text))?;
    Some(SourceLine { line, text: clipped(text, 100) })
}

/// The quoted texts that could name an input file in the folder of the run or below it.
pub(super) fn file_names(source: &str) -> impl Iterator<Item = String> {
    let names = live_lines(source).flat_map(|(_, line)| {
        let quoted = line.split(['"', '\'']).skip(1).step_by(2);
        // Anything shorter beside an opener is a mode, such as "r".
        quoted.filter(move |text| text.ends_with(".txt") || opens(line) && text.len() > 2)
    });
    let stays_inside = |name: &&str| !name.starts_with('/') && name.split('/').all(|n| n != "..");
    names.filter(stays_inside).map(|name| name.replace(r"\\", r"\"))
}

fn opens(line: &str) -> bool {
    !line.contains("(0") && OPENERS.iter().any(|opener| line.contains(opener))
}

/// The numbered lines that are no comments or imports, and that no `#if` may leave out.
fn live_lines(source: &str) -> impl Iterator<Item = (usize, &str)> {
    let has_preprocessor = source.contains("#include");
    let mut conditions = 0_usize;
    (1..).zip(source.lines().map(str::trim)).filter(move |(_, line)| {
        match line.strip_prefix('#').filter(|_| has_preprocessor).map(str::trim_start) {
            Some(directive) if directive.starts_with("if") => conditions += 1,
            Some(directive) if directive.starts_with("endif") => {
                conditions = conditions.saturating_sub(1);
            }
            _ => {}
        }
        conditions == 0 && !["//", "#", "/*", "*", "import "].iter().any(|s| line.starts_with(s))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_descriptor_zero_open_no_file() {
        let source = "# sys.stdin = open('a')\ndata = open(0)\n  sys.stdin = open('b')\n";
        let SourceLine { line, text } = opening_line(source).unwrap();
        assert_eq!((line, &*text), (3, "sys.stdin = open('b')"));
    }

    #[test]
    fn a_line_that_a_judge_leaves_out_opens_no_file() {
        let source =
            "#include <cstdio>\n#ifndef ONLINE_JUDGE\nfreopen(\"a\", \"r\", stdin);\n#endif\n";
        assert_eq!(opening_line(source), None);
        assert_eq!(opening_line(&format!("{source}ifstream in;")).unwrap().line, 5);
    }

    #[test]
    fn names_are_those_that_can_be_supplied() {
        let source = r#"freopen("src/input", "r", stdin);
            path = 'C:\\me\\in.txt'
            open("/home/me/in.txt"); open("../in.txt")
            print("hello")"#;
        assert_eq!(file_names(source).collect::<Vec<_>>(), ["src/input", r"C:\me\in.txt"]);
    }
}
