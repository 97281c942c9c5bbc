//! C and C++, with GCC or Clang.

use std::path::Path;

use blizzard_messages::{Message, message};

use super::Spec;
use crate::asset::asset;
use crate::toolchain::{Tool, Tools, answer, ask, question};

pub(super) const C: Spec = Spec {
    name: "C",
    extensions: &["c"],
    commands: &["gcc", "clang", "cc"],
    install: "GCC (Debian, Ubuntu: apt install gcc)",
    resolve: |command| resolve(command, "c", &["libc.a", "libm.a"]),
    dialects: &[("c", "gnu11"), ("c", "gnu2x")],
    compile: "-O2 -std={dialect} -DONLINE_JUDGE -DBOJ -o program {source} -lm {static}",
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
    compile: "-O2 -std={dialect} -DONLINE_JUDGE -DBOJ -idirafter . -o program {source} {static}",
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

fn explain(complaint: &str) -> Option<Message> {
    complaint.contains("relocation truncated to fit").then(|| message!("build-globals-too-large"))
}
