//! Rust.

use super::Spec;
use crate::toolchain::{Tools, ask};

pub(super) const RUST: Spec = Spec {
    name: "Rust",
    extensions: &["rs"],
    commands: &["rustc"],
    install: "Rust + GCC (rustup.rs; Debian, Ubuntu: apt install rustc)",
    resolve: |rustc| Tools::single(ask(rustc, &["--print", "sysroot"])? + "/bin/rustc"),
    dialects: &[("rs", "2021"), ("rs", "2024"), ("rs", "2015")],
    compile: "-O --edition {dialect} -A warnings -o program {source}",
    out_of_memory: &["memory allocation of "],
    empty_program: "fn main() {}",
    ..Spec::DEFAULT
};
