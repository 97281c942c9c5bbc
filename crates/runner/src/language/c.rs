//! C and C++, with GCC or Clang.

use std::path::Path;

use super::Spec;
use crate::toolchain::{Tools, ask};

pub(super) const C: Spec = Spec {
    name: "C",
    extensions: &["c"],
    commands: &["gcc", "clang", "cc"],
    install: "a C compiler (Debian, Ubuntu: apt install gcc)",
    resolve: |command| resolve(command, &["libc.a", "libm.a"]),
    dialects: &[("c", "gnu11"), ("c", "gnu2x")],
    compile: "-O2 -std={dialect} -DONLINE_JUDGE -DBOJ -o program {source} -lm",
    riddles: &[("relocation truncated to fit", "The global arrays seem to take more than 2 GiB.")],
    empty_program: "int main(void) { return 0; }",
    ..Spec::DEFAULT
};

pub(super) const CPP: Spec = Spec {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++", "C"],
    commands: &["g++", "clang++", "c++"],
    install: "a C++ compiler (Debian, Ubuntu: apt install g++)",
    resolve: |command| resolve(command, &["libc.a", "libm.a", "libstdc++.a"]),
    // Found only where the compiler has none of its own, as Apple's has not.
    files: &[("bits/stdc++.h", include_str!("../../assets/bits/stdc++.h"))],
    dialects: &[("cpp", "gnu++17"), ("cpp", "gnu++2a"), ("cpp", "gnu++2b")],
    compile: "-O2 -std={dialect} -DONLINE_JUDGE -DBOJ -idirafter . -o program {source}",
    out_of_memory: &["std::bad_alloc"],
    empty_program: "#include <cstdio>\nint main() {}",
    ..C
};

/// Links statically, which starts three times as fast, where the compiler has these libraries.
fn resolve(command: &Path, static_libraries: &[&str]) -> Option<Tools> {
    // A compiler cache would want to write in the user's home.
    command.canonicalize().ok().filter(|real| !real.ends_with("ccache"))?;
    let has = |library: &&str| {
        let path = ask(command, &[&format!("-print-file-name={library}")]);
        path.is_some_and(|path| Path::new(&path).is_absolute())
    };
    let links_statically = static_libraries.iter().all(has);
    Some(Tools { links_statically, ..Tools::single(command.to_owned())? })
}
