//! Which of a person's sources is the main file.

use std::collections::HashSet;
use std::iter;

use blizzard_runner::SourceFile;

use super::names::{is_header, is_helper, without_txt};
use super::{Lack, SourceFiles};

/// A solution has one word of each list. A generator, a build file or an editor's sample has not.
const READING: [&str; 9] =
    ["scanf", "cin", "getc", "gets", "stdin", "System.in", "input", "read", "open(0"];
const PRINTING: [&str; 7] = ["print", "cout", "puts", "putc", "write", "console.log", "echo"];

struct Candidate<'a> {
    main: &'a SourceFile,
    parts: Vec<&'a SourceFile>,
}

/// The program among `files`. `pick` is the end of its main file's path.
pub(super) fn choose(files: &[SourceFile], pick: Option<&str>) -> Result<SourceFiles, Lack> {
    let sources =
        || files.iter().filter(|it| !is_header(it.name()) && !it.text().trim().is_empty());
    let mut left: Vec<_> =
        sources().map(|main| Candidate { main, parts: main.pulls_in(files) }).collect();

    if let Some(pick) = pick.map(without_txt) {
        left.retain(|it| format!("/{}", it.main.name()).ends_with(&format!("/{pick}")));
        narrow(&mut left, |it| it.main.name() == pick);
    }
    let [readers, printers] = [&READING[..], &PRINTING].map(|words| {
        let with_word = files.iter().filter(|it| words.iter().any(|word| it.text().contains(word)));
        with_word.map(SourceFile::name).collect::<HashSet<_>>()
    });
    narrow(&mut left, |it| {
        [&readers, &printers].iter().all(|set| it.files().any(|it| set.contains(it.name())))
    });
    narrow(&mut left, |it| it.main.is_entry_point());
    let shared = shared_folders(&left);
    narrow(&mut left, |it| !it.main.name().split('/').skip(shared).any(is_helper));
    let parts: HashSet<_> =
        left.iter().flat_map(|it| it.files().skip(1)).map(SourceFile::name).collect();
    narrow(&mut left, |it| !parts.contains(it.main.name()));

    // A second copy leaves no doubt.
    let chosen = left.first().ok_or(Lack::NoProgram)?;
    if !left.iter().all(|other| other.texts().eq(chosen.texts())) {
        return Err(Lack::SeveralPrograms(
            left.iter().map(|it| it.main.name().to_owned()).collect(),
        ));
    }
    let passed_over = sources().filter(|other| chosen.texts().all(|text| text != other.text()));
    Ok(SourceFiles {
        main: chosen.main.clone(),
        parts: chosen.files().skip(1).cloned().collect(),
        passed_over: passed_over.map(|it| it.name().to_owned()).collect(),
    })
}

/// Keeps those that are `likelier`, unless none is.
fn narrow(left: &mut Vec<Candidate<'_>>, likelier: impl Fn(&Candidate<'_>) -> bool) {
    if left.iter().any(&likelier) {
        left.retain(likelier);
    }
}

/// How many folders they all lie in. Those tell nothing, whatever they are called.
fn shared_folders(left: &[Candidate<'_>]) -> usize {
    let alike = |[one, other]: &[Candidate<'_>; 2]| {
        let steps = one.main.name().split('/').zip(other.main.name().split('/'));
        steps.take_while(|(one, other)| one == other).count()
    };
    left.array_windows().map(alike).min().unwrap_or(0)
}

impl<'a> Candidate<'a> {
    /// The main one first.
    fn files(&self) -> impl Iterator<Item = &'a SourceFile> {
        iter::once(self.main)
            .chain(self.parts.iter().copied().filter(|it| it.name() != self.main.name()))
    }

    fn texts(&self) -> impl Iterator<Item = &'a str> {
        self.files().map(SourceFile::text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const C: &str = "int main(void) { scanf(); printf(); }";
    const PYTHON: &str = "print(input())";

    /// The main file, or else those that remain.
    fn chosen(files: &[(&str, &str)], pick: Option<&str>) -> Result<String, String> {
        let file = |&(path, text): &(&str, &str)| SourceFile::new(path, text.as_bytes());
        match choose(&files.iter().map(file).collect::<Vec<_>>(), pick) {
            Ok(program) => Ok(program.main.name().to_owned()),
            Err(Lack::SeveralPrograms(mains)) => Err(mains.join(" ")),
            Err(_) => Err(String::new()),
        }
    }

    #[track_caller]
    fn check(files: &[(&str, &str)], program: &str) {
        assert_eq!(chosen(files, None).as_deref(), Ok(program));
    }

    #[test]
    fn a_part_is_no_program_even_with_a_main_of_its_own() {
        let main = "class Main { public static void main(String[] a) { new Board(); } }";
        let board = "class Board { public static void main(String[] a) { print(System.in); } }";
        check(&[("Board.java", board), ("Main.java", main)], "Main.java");
        check(&[("a.py", PYTHON), ("b.py", "import a\na.play()")], "b.py");
        check(&[("a.c", "void step() { scanf(); printf(); }"), ("b.c", C)], "b.c");
    }

    #[test]
    fn tests_generators_and_build_files_are_passed_over() {
        let files = [
            ("run-1/cases.py", "print(random())"),
            ("run-1/setup.py", "setup()"),
            ("run-1/solve.py", PYTHON),
            ("run-1/test_solve.py", "import solve\nsolve.check()"),
            ("run-1/tests/compare.c", C),
        ];
        check(&files, "run-1/solve.py");
        check(&[("a.py", PYTHON), ("b.py", "assert input()")], "a.py");
        check(&[("main.py", "print('Hi, PyCharm')"), ("test.py", PYTHON)], "test.py");
        check(
            &[("gen.py", "print(3)"), ("main.cpp", "int mian() { cin >> n; cout << n; }")],
            "main.cpp",
        );
    }

    #[test]
    fn two_real_programs_need_a_pick_but_two_copies_do_not() {
        let files = [("new/a.c", C), ("old/a.py", PYTHON)];
        assert_eq!(chosen(&files, None), Err("new/a.c old/a.py".into()));
        assert_eq!(chosen(&files, Some("a.py")), Ok("old/a.py".into()));
        assert_eq!(chosen(&files, Some(".py")), Err(String::new()));
        check(&[("a.c", C), ("copy of a.c", C)], "a.c");
    }
}
