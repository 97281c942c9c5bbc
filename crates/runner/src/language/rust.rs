//! Rust.

use super::outline::Outline;
use super::spec::Spec;
use super::tokens::tokens;
use crate::toolchain::{Tools, ask};

pub(super) const RUST: Spec = Spec {
    name: "Rust",
    extensions: &["rs"],
    commands: &["rustc"],
    install: "Rust + GCC (rustup.rs; Debian, Ubuntu: apt install rustc)",
    resolve: |rustc| Tools::single(ask(rustc, &["--print", "sysroot"])? + "/bin/rustc"),
    outline,
    dialects: &[("rs", "2021"), ("rs", "2024"), ("rs", "2015")],
    compile: "-O --edition {dialect} -A warnings -o program {source}",
    out_of_memory: &["memory allocation of "],
    empty_program: "fn main() {}",
    ..Spec::DEFAULT
};

fn outline(text: &str) -> Outline {
    let mut outline = Outline::default();
    for three in tokens(text).windows(3) {
        match three {
            ["fn", "main", "("] => outline.is_entry_point = true,
            ["mod", name, ";"] => {
                outline.imported.extend([format!("{name}.rs"), format!("{name}/mod.rs")]);
            }
            _ => {}
        }
    }
    outline
}
