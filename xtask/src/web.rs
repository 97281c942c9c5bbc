//! `cargo xtask web`: the static site. Rust makes its parts, and crates/web/build.js joins them.

use std::env;
use std::path::{self, Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, ensure};
use blizzard_export::{Format, Problem, archive, statement_html};
use blizzard_gen::suite;
use blizzard_messages::Lang;
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

const TARGET: &str = "wasm32-unknown-unknown";
/// build.js and site/judge.ts look for the parts here.
const PARTS: &str = "target/site-parts";
/// Marks a folder that holds an earlier build, which may be replaced.
const MARKER: &str = ".blizzard-site";

/// Build the site. Needs Node.js 20, Clang and Rust's wasm32 target
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Where index.html goes [default: target/site]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Then serve it on 127.0.0.1, until Ctrl-C
    #[arg(long, value_name = "PORT", num_args = 0..=1, default_missing_value = "8000")]
    serve: Option<u16>,
}

pub(crate) fn run(sh: &Shell, args: Args) -> anyhow::Result<()> {
    let out = args.out.map_or_else(|| Ok(sh.current_dir().join("target/site")), path::absolute)?;
    build(sh, &out)?;
    if let Some(port) = args.serve.map(|port| port.to_string()) {
        cmd!(sh, "node crates/web/serve.js {out} {port}").quiet().run()?;
    }
    Ok(())
}

/// Builds the site in `out`, an absolute path that is free or holds an earlier build.
pub(crate) fn build(sh: &Shell, out: &Path) -> anyhow::Result<()> {
    let is_free = !out.exists() || out.join(MARKER).exists() || sh.read_dir(out)?.is_empty();
    ensure!(is_free, "{} holds other files; name a new or an empty folder", out.display());
    let install = cmd!(sh, "npm install --prefix crates/web --no-save --loglevel=error");
    install.run().context("the site needs Node.js 20 or later, with npm")?;
    compile_judge(sh)?;

    let problem = Problem::new(suite::builtin(), Duration::from_secs(1), 1024);
    let statements = Lang::ALL.map(|lang| statement_html(&problem, lang)).concat();
    sh.write_file(format!("{PARTS}/statements.html"), statements)?;
    let tests = Format::named("plain").context("no format is plain")?.files(&problem)?;
    sh.write_file(format!("{PARTS}/tests.zip"), archive::pack(&tests))?;

    sh.write_file(out.join(MARKER), "")?;
    cmd!(sh, "node crates/web/build.js {out}").run()?;
    println!("The site is in {}.", out.display());
    Ok(())
}

fn compile_judge(sh: &Shell) -> anyhow::Result<()> {
    let path = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths(wasm_toolchain(sh)?.into_iter().chain(env::split_paths(&path)))?;
    // `env`, so that the new PATH also chooses cargo.
    cmd!(sh, "env cargo build --locked --package blizzard-web --profile web --target {TARGET}")
        .env("PATH", path)
        .env("CARGO_TARGET_DIR", PARTS)
        .env("CFLAGS_wasm32_unknown_unknown", c_flags(sh)?)
        .env("CC_SHELL_ESCAPED_FLAGS", "1")
        .run()?;
    let parts = sh.current_dir().join(PARTS);
    let wasm = parts.join(TARGET).join("web/blizzard_web.wasm");
    Bindgen::new().input_path(wasm).out_name("judge").web(true)?.generate(parts)
}

/// The target has no C library. tree-sitter brings the part that its grammars need, but they do not
/// look for it.
fn c_flags(sh: &Shell) -> anyhow::Result<String> {
    let metadata =
        cmd!(sh, "cargo metadata --format-version 1 --filter-platform {TARGET}").read()?;
    let metadata: serde_json::Value = serde_json::from_str(&metadata)?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let manifest = packages.find(|package| package["name"] == "tree-sitter-language");
    let manifest = manifest.and_then(|it| it["manifest_path"].as_str());
    let manifest = Path::new(manifest.context("tree-sitter is no dependency")?);
    let headers = manifest.with_file_name("wasm/include");
    Ok(format!("-isystem '{}' -include stddef.h -Dstatic_assert=_Static_assert", headers.display()))
}

/// The programs of a Rust that has the target, unless the usual one does. conda-forge has one.
fn wasm_toolchain(sh: &Shell) -> anyhow::Result<Option<PathBuf>> {
    if sh.path_exists(cmd!(sh, "rustc --print target-libdir --target {TARGET}").read()?) {
        return Ok(None);
    }
    let prefix = sh.current_dir().join("target/wasm-toolchain");
    if !prefix.join("lib/rustlib").join(TARGET).exists() {
        cmd!(sh, "micromamba create -qy -c conda-forge -p {prefix} rust=1.96 rust-std-{TARGET}")
            .run()
            .with_context(|| format!("Rust lacks a target; run `rustup target add {TARGET}`"))?;
    }
    Ok(Some(prefix.join("bin")))
}
