//! JavaScript, on Node.js.

use std::time::Duration;

use super::Spec;
use crate::toolchain::{Tools, ask};

pub(super) const JAVASCRIPT: Spec = Spec {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    interpreters: &["node", "nodejs"],
    commands: &["node", "nodejs"],
    install: "Node.js (Debian, Ubuntu: apt install nodejs)",
    resolve: |command| Tools::single(ask(command, &["--print", "process.execPath"])?),
    dialects: &[("cjs", ""), ("mjs", "")],
    compile: "--check {source}",
    run: Some("--stack-size={stack} --max-old-space-size={memory} {folder}/{source}"),
    start_up: Duration::from_millis(300),
    out_of_memory: &["JavaScript heap out of memory", "RangeError: Array buffer allocation failed"],
    bonus: (3, 2),
    ..Spec::DEFAULT
};
