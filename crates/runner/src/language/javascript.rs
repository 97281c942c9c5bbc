//! JavaScript, on Node.js.

use std::time::Duration;

use super::outline::Outline;
use super::spec::{Spec, WarmSpec};
use crate::asset::asset;
use crate::toolchain::{Tools, ask};

pub(super) const JAVASCRIPT: Spec = Spec {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    interpreters: &["node", "nodejs"],
    commands: &["node", "nodejs"],
    install: "Node.js (Debian, Ubuntu: apt install nodejs)",
    resolve: |command| Tools::single(ask(command, &["--print", "process.execPath"])?),
    outline,
    // It makes the other `.js` files of the same kind as the main one.
    manifest: Some(("package.json", r#"{"type": "{dialect}"}"#)),
    dialects: &[("cjs", "commonjs"), ("mjs", "module")],
    compile: "--check {source}",
    run: Some("--stack-size={stack} --max-old-space-size={memory} {folder}/{source}"),
    start_up: Duration::from_millis(300),
    warm: Some(WarmSpec {
        host: &[asset!("warm/host.cjs")],
        run: "--stack-size={stack} --max-old-space-size={memory} {folder}/warm/host.cjs \
              {folder}/{source}",
        spoilers: "import instanceof Atomics WebAssembly FinalizationRegistry",
    }),
    out_of_memory: &["JavaScript heap out of memory", "RangeError: Array buffer allocation failed"],
    bonus: (3, 2),
    ..Spec::DEFAULT
};

/// Any quoted path that starts with a dot may be a module.
fn outline(text: &str) -> Outline {
    let quoted = text.split(['"', '\'', '`']);
    let paths = quoted.filter(|path| path.starts_with("./") || path.starts_with("../"));
    let modules = paths.filter_map(|path| path.trim_end_matches('/').rsplit('/').next());
    Outline::of_script(text, modules, &["", ".js", ".json", "/index.js"])
}
