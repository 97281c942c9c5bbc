//! `cargo xtask testdata`: every generated file, from its one source.
//!
//! `cargo package` cannot reach outside a crate, and a Windows checkout may not follow a link. So what
//! a crate embeds or ships is a generated copy inside it, and CI fails when a copy is stale.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use blizzard_gen::suite::{self, Test};
use blizzard_picture::Figure;
use walkdir::WalkDir;
use xshell::{Shell, cmd};

/// Rebuild the suite in testdata/, the figures, and the copies that the binary embeds
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Change nothing, and fail if anything is stale
    #[arg(long)]
    check: bool,
}

pub(crate) fn run(sh: &Shell, args: Args) -> anyhow::Result<()> {
    let wanted = generate(sh)?;
    let mut stale: Vec<_> = (wanted.iter())
        .filter(|(path, text)| sh.read_file(path).ok().as_ref() != Some(text))
        .map(|(path, _)| path.clone())
        .collect();
    for path in sh.read_dir("testdata")? {
        let path = path.strip_prefix(sh.current_dir())?;
        let is_test = path.extension().is_some_and(|end| end == "in" || end == "ans");
        if is_test && !wanted.contains_key(path) {
            stale.push(path.to_owned());
        }
    }

    ensure!(!args.check || stale.is_empty(), "stale: {stale:?}; run `cargo xtask testdata`");
    for path in &stale {
        match wanted.get(path) {
            Some(text) => write(sh, path, text)?,
            None => sh.remove_path(path)?,
        }
    }
    println!("{} generated files are up to date; {} changed.", wanted.len(), stale.len());
    Ok(())
}

/// A figure that the statement holds as a PNG too is rendered first, so the two change together.
fn write(sh: &Shell, path: &Path, text: &str) -> anyhow::Result<()> {
    let name = path.with_extension("png");
    let png =
        Path::new("crates/export/assets/statement").join(name.file_name().unwrap_or_default());
    if sh.path_exists(&png) {
        cmd!(sh, "rsvg-convert --zoom 2 --output {png}").stdin(text).run()?;
    }
    Ok(sh.write_file(path, text)?)
}

fn generate(sh: &Shell) -> anyhow::Result<BTreeMap<PathBuf, String>> {
    let tests = suite::build(suite::PUBLIC_SEED)?;
    let witnesses = blizzard_gen::search_witnesses().map_err(|reason| anyhow!(reason))?;
    let mut files = BTreeMap::from([
        ("crates/gen/data/suite.txt".into(), suite::stored_form(&tests)),
        ("crates/gen/data/openings.txt".into(), blizzard_gen::search_openings(&tests)),
        ("crates/gen/data/witnesses.txt".into(), witnesses),
        ("crates/export/assets/submissions.json".into(), submissions(sh)?),
        ("docs/figures/banner.svg".into(), Figure::Banner.svg()),
        ("docs/figures/ice.svg".into(), Figure::Ice.svg()),
        ("docs/figures/spell.svg".into(), Figure::Spell.svg()),
        ("docs/figures/spiral.svg".into(), Figure::Spiral.svg()),
        ("testdata/README.md".into(), index(&tests)?),
    ]);
    for folder in sh.read_dir("crates")? {
        files.insert(
            folder.strip_prefix(sh.current_dir())?.join("LICENSE"),
            sh.read_file("LICENSE")?,
        );
    }
    for test in &tests {
        files.insert(format!("testdata/{}.in", test.name()).into(), test.case().to_string());
        files
            .insert(format!("testdata/{}.ans", test.name()).into(), format!("{}\n", test.answer()));
    }
    Ok(files)
}

/// A JSON map from `VERDICT/FILE` to the file's text.
fn submissions(sh: &Shell) -> anyhow::Result<String> {
    let folder = sh.current_dir().join("testdata/submissions");
    let mut texts = BTreeMap::new();
    for entry in WalkDir::new(&folder).min_depth(2).max_depth(2) {
        let entry = entry?;
        if entry.file_type().is_file() && !entry.file_name().to_string_lossy().starts_with('.') {
            let name = entry.path().strip_prefix(&folder)?.to_string_lossy().replace('\\', "/");
            texts.insert(name, sh.read_file(entry.path())?);
        }
    }
    Ok(serde_json::to_string_pretty(&texts)? + "\n")
}

fn index(tests: &[Test]) -> anyhow::Result<String> {
    let mut page = String::from(
        "# The test suite\n\n\
         `cargo xtask testdata` writes this page and the tests; [docs/test-data.md](../docs/test-data.md) says what they catch.\n\
         `submissions/` holds solutions under the verdict that each one gets.\n\n\
         | Test | N | M | Answer | Why it is there |\n|---|--:|--:|--:|---|\n",
    );
    for test in tests {
        let (size, spells) = (test.case().board().size(), test.case().spells().len());
        writeln!(
            page,
            "| {} | {size} | {spells} | {} | {} |",
            test.name(),
            test.answer(),
            test.why().context("each of our tests has a reason")?
        )?;
    }
    Ok(page)
}
