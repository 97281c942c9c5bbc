//! Checks that both ways of installing give a `judge` that needs no checkout.

use std::path::{Path, PathBuf};

use anyhow::Context;
use xshell::{Shell, cmd};

const LIBRARIES: [&str; 8] =
    ["core", "reference", "gen", "messages", "check", "picture", "export", "runner"];

pub(crate) fn check(sh: &Shell) -> anyhow::Result<()> {
    let scratch = sh.create_temp_dir()?;
    // Only to save time: the dependencies are compiled once for both.
    let _target = sh.push_env("CARGO_TARGET_DIR", sh.current_dir().join("target/install"));
    for install in [from_git, from_packages] {
        let (sources, root) = (scratch.path().join("sources"), scratch.path().join("root"));
        install(sh, &sources, &root)?;
        sh.remove_path(sources)?;
        use_every_command(sh, &root.join("bin/judge"))?;
        sh.remove_path(root)?;
    }
    Ok(())
}

fn from_git(sh: &Shell, sources: &Path, root: &Path) -> anyhow::Result<()> {
    cmd!(sh, "git clone --quiet . {sources}").run()?;
    let url = format!("file://{}", sources.display());
    Ok(cmd!(sh, "cargo install --locked --git {url} --root {root} blizzard-judge").run()?)
}

/// Unpacks the `.crate` files, and builds the judge's against the others in place of a registry.
fn from_packages(sh: &Shell, sources: &Path, root: &Path) -> anyhow::Result<()> {
    cmd!(sh, "cargo package --workspace --exclude xtask --no-verify --allow-dirty").run()?;
    let version = env!("CARGO_PKG_VERSION");
    let unpack = |name: &str| -> anyhow::Result<PathBuf> {
        let archive = format!("target/install/package/{name}-{version}.crate");
        sh.create_dir(sources)?;
        cmd!(sh, "tar --extract --touch --file {archive} --directory {sources}").run()?;
        Ok(sources.join(format!("{name}-{version}")))
    };
    let mut patches = Vec::new();
    for name in LIBRARIES.map(|library| format!("blizzard-{library}")) {
        patches
            .push(format!("--config=patch.crates-io.{name}.path='{}'", unpack(&name)?.display()));
    }
    let judge = unpack("blizzard-judge")?;
    Ok(cmd!(sh, "cargo install --path {judge} --root {root} {patches...}").run()?)
}

/// From an empty folder. Every one of these must exit with 0.
fn use_every_command(sh: &Shell, judge: &Path) -> anyhow::Result<()> {
    let folder = sh.create_temp_dir()?;
    let _inside = sh.push_dir(folder.path());
    let run = |line: &str| cmd!(sh, "{judge}").args(line.split(' ')).ignore_stdout().run();
    for line in [
        "--version",
        "completions bash",
        "gen -n 7 -m 3 --seed 1 --out made",
        "validate made",
        "solve made/uniform-n7-m3-seed1.in",
        "explain made/uniform-n7-m3-seed1.in --html page.html",
        "compare --cases 100",
        "audit",
        "export --format icpc --out blizzard",
    ] {
        run(line)?;
    }
    let mut accepted = sh.read_dir("blizzard/submissions/accepted")?.into_iter();
    let solution = accepted.find(|path| path.extension().is_some_and(|end| end == "cpp"));
    sh.copy_file(solution.context("the package has no C++ solution")?, "my.cpp")?;
    run("grade my.cpp")?;
    Ok(run("stress my.cpp --cases 100")?)
}
