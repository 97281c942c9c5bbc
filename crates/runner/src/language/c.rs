//! C and C++, with GCC or Clang.

use std::path::Path;

use blizzard_messages::{Message, message};

use super::outline::Outline;
use super::spec::Spec;
use super::tokens::{is_word, tokens};
use crate::asset::asset;
use crate::toolchain::{Tool, Tools, answer, ask, question};

/// What every build of a program is given, and then these flags.
macro_rules! cc_with {
    ($($flags:literal),*) => {
        concat!(
            "-std={dialect} -DONLINE_JUDGE -DBOJ -iquote{imports} -idirafter{imports} \
             -idirafter . -o program {source} {linked} -lm ",
            $($flags),*
        )
    };
}
pub(crate) use cc_with;

pub(super) const C: Spec = Spec {
    name: "C",
    extensions: &["c"],
    commands: &["gcc", "clang", "cc"],
    install: "GCC (Debian, Ubuntu: apt install gcc)",
    resolve: |command| resolve(command, "c", &["libc.a", "libm.a"]),
    dialects: &[("c", "gnu11"), ("c", "gnu2x")],
    compile: cc_with!("-O2 {static}"),
    outline,
    explain,
    empty_program: "int main(void) { return 0; }",
    ..Spec::DEFAULT
};

pub(super) const CPP: Spec = Spec {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++", "C"],
    commands: &["g++", "clang++", "c++"],
    install: "G++ (Debian, Ubuntu: apt install g++)",
    resolve: |command| resolve(command, "c++", &["libc.a", "libm.a", "libstdc++.a"]),
    // Found only where the compiler has none of its own, as Apple's has not.
    files: &[asset!("bits/stdc++.h")],
    dialects: &[("cpp", "gnu++17"), ("cpp", "gnu++2a"), ("cpp", "gnu++2b")],
    out_of_memory: &["std::bad_alloc"],
    empty_program: "#include <cstdio>\nint main() {}",
    ..C
};

/// Links statically, which starts three times as fast, where the compiler has these libraries.
fn resolve(command: &Path, language: &str, static_libraries: &[&str]) -> Result<Tools, String> {
    if command.canonicalize().is_ok_and(|real| real.ends_with("ccache")) {
        return Err("it is ccache, which would write in your home".to_owned());
    }
    let has = |library: &&str| {
        let path = ask(command, &[&format!("-print-file-name={library}")]);
        path.is_ok_and(|path| Path::new(&path).is_absolute())
    };
    // Asked without the user's variables, such as CPATH, which name the user's folders.
    let ask_plainly = |arguments: &[&str]| {
        answer(question(command, arguments).env_clear().env("PATH", "/usr/bin:/bin"))
    };
    let headers = ask_plainly(&["-E", "-v", "-x", language, "/dev/null"])?.stderr;
    let headers = headers.lines().skip_while(|line| !line.starts_with("#include <"));
    let others = ask_plainly(&["-print-search-dirs"])?.stdout;
    let others = others.lines().filter_map(|line| Some(line.split_once(": =")?.1.split(':')));
    let compiler = Tool::at(command.to_owned())?
        .needing(headers.map(str::trim).take_while(|line| !line.starts_with("End of")))
        .needing(others.flatten());
    Ok(Tools { links_statically: static_libraries.iter().all(has), ..Tools::of(compiler) })
}

/// Functions are what is defined and used. Besides, `util.c` defines whatever `util.h` declares.
fn outline(text: &str) -> Outline {
    let mut outline = Outline::default();
    for path in text.lines().filter_map(included) {
        let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
        outline.imported.insert(name.to_owned());
        outline.uses.extend(name.rsplit_once('.').map(|(stem, _)| header_of(stem)));
    }
    let tokens = tokens(text);
    // What stands before each parenthesis that is open.
    let mut callees = Vec::new();
    for index in 1..tokens.len() {
        match tokens[index - 1..] {
            [name, "(", ..] => callees.push(name),
            [_, ")", ref rest @ ..] => {
                let is_keyword = |name| matches!(name, "if" | "for" | "while" | "switch" | "catch");
                let name = callees.pop().filter(|&name| is_word(name) && !is_keyword(name));
                let has_body = matches!(
                    rest,
                    ["{", ..] | ["const" | "noexcept", "{", ..] | ["-", ">", _, "{", ..]
                );
                let names = if has_body { &mut outline.defines } else { &mut outline.uses };
                names.extend(name.map(str::to_owned));
            }
            _ => {}
        }
    }
    Outline { is_entry_point: outline.defines.contains("main"), ..outline }
}

/// A name for all that the header with this stem declares.
pub(super) fn header_of(stem: &str) -> String {
    format!("{stem}.h")
}

/// The path in an `#include` line.
fn included(line: &str) -> Option<&str> {
    let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
    rest.split(['"', '<', '>']).nth(1)
}

fn explain(complaint: &str) -> Option<Message> {
    if complaint.contains("relocation truncated to fit") {
        return Some(message!("build-globals-too-large"));
    }
    // GCC's words or Clang's, above the line that they are about.
    let misses = |line: &str| {
        line.ends_with("No such file or directory") || line.ends_with("file not found")
    };
    let line = complaint.lines().skip_while(|line| !misses(line)).nth(1)?;
    let line = &line[line.find('#')?..];
    match included(line)? {
        name if ["stdafx.h", "pch.h"].contains(&&*name.to_lowercase()) => {
            Some(message!("build-visual-studio-header", name = name))
        }
        name => line.contains('"').then(|| message!("build-header-missing", name = name)),
    }
}
