//! The line of a crash, from what the runtime or a sanitizer said about it.

use super::Code;

/// The innermost frame of `report` that lies in the file of this `name`.
pub(super) fn innermost(report: &str, name: &str) -> Option<Code> {
    // Only Python puts the innermost call last.
    let python = report.lines().rev().find_map(|line| {
        let (file, rest) = line.trim().strip_prefix("File \"")?.split_once("\", line ")?;
        let (number, function) = rest.split_once(", in ")?;
        code(function, number).filter(|_| file.ends_with(name))
    });
    let frames = || report.lines().filter_map(|line| frame(line.trim(), name));
    // A heading may give the line before the stack gives the function too.
    let first = frames().next();
    let named = frames()
        .find(|code| Some(code.line) == first.as_ref().map(|c| c.line) && code.function.is_some());
    python.or(named).or(first)
}

fn frame(line: &str, name: &str) -> Option<Code> {
    let (before, after) = line.split_once(&format!("{name}:"))?;
    let function = match (before.strip_prefix("at "), before.split_once(" in ")) {
        // Java and JavaScript: `at pack.Main.move(`, `at Game.move (`
        (Some(call), _) => call.split_once('(').map_or("", |(function, _)| function),
        // The sanitizers: `#1 0x4011d6 in void Game::move<int>(int) `
        (_, Some((_, call))) if before.starts_with('#') => {
            call.split(['(', '<', '[']).next().unwrap_or_default()
        }
        _ => "",
    };
    let word = function.split_whitespace().rfind(|word| !word.contains('/')).unwrap_or_default();
    code(word.rsplit(['.', ':']).next()?, after)
}

fn code(function: &str, number: &str) -> Option<Code> {
    let line = number.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
    let is_name = !function.is_empty() && !function.contains(['<', '$']) && function != "operator";
    Some(Code::at(is_name.then(|| function.to_owned()), line))
}

/// Whether a sanitizer or a library's assertion found an index outside its array.
pub(super) fn is_out_of_bounds(report: &str) -> bool {
    ["-buffer-overflow", "-buffer-underflow", "out of bounds", "operator[]", "!this->empty()"]
        .iter()
        .any(|words| report.contains(words))
}

/// The line in which a sanitizer or a library's assertion says what it found.
pub(super) fn finding(report: &str) -> Option<&str> {
    let openings = ["runtime error: ", "Assertion ", "what():  ", "ERROR: AddressSanitizer: "];
    openings.iter().find_map(|opening| {
        let start = report.find(opening)?;
        let from = if *opening == "Assertion " { start } else { start + opening.len() };
        report[from..].lines().next()?.split(" on ").next()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_runtime_names_the_programs_own_innermost_line() {
        let cases = [
            (
                "a b.py",
                "Traceback (most recent call last):\n  File \"a b.py\", line 9, in <module>\n  \
                 File \"a b.py\", line 4, in move\n  File \"/usr/lib/heapq.py\", line 70, in pop",
                (Some("move"), 4),
            ),
            ("a.py", "  File \"a.py\", line 9, in <module>\nIndexError", (None, 9)),
            (
                "상어.java",
                "Exception\n\tat java.base/java.util.ArrayList.get(ArrayList.java:427)\n\t\
                 at boj.상어$Game.bomb(상어.java:31)\n\tat boj.상어.main(상어.java:8)",
                (Some("bomb"), 31),
            ),
            (
                "a.js",
                "a.js:12\n  x[0][0]\n\nTypeError\n    at Game.pull (a.js:12:7)\n    at a.js:30:1",
                (Some("pull"), 12),
            ),
            ("a.rs", "thread 'main' panicked at a.rs:17:20:\nindex out of bounds", (None, 17)),
            (
                "a.cpp",
                "    #0 0x7f in abort stdlib/abort.c:79\n    \
                 #1 0x40 in Game::change[abi:cxx11](std::vector<int>&) a.cpp:57\n    \
                 #2 0x41 in main a.cpp:80",
                (Some("change"), 57),
            ),
            (
                "a.c",
                "a.c:5:9: runtime error: index -1\n    #0 0x40 in main a.c:5",
                (Some("main"), 5),
            ),
        ];
        for (name, report, (function, line)) in cases {
            let found = innermost(report, name).unwrap();
            assert_eq!((found.function.as_deref(), found.line), (function, Some(line)), "{report}");
        }
        assert!(innermost("Segmentation fault", "a.c").is_none());
    }
}
