//! `cargo xtask dist`: what a release offers, for the machine that it runs on.

use std::env::consts::EXE_SUFFIX;
use std::path::{self, Path, PathBuf};

use xshell::{Shell, cmd};

use crate::pypi::Package;
use crate::web;

const MATURIN: Package = Package { name: "maturin", version: "1.16.0" };
/// Links against an old glibc, whichever the machine has.
const ZIG: Package = Package { name: "ziglang", version: "0.15.2" };

/// Each shell, and the name under which it looks for a completion script.
const COMPLETIONS: [(&str, &str); 3] =
    [("bash", "judge.bash"), ("zsh", "_judge"), ("fish", "judge.fish")];

/// Build a release: an archive of `judge`, a wheel, and the site. Needs Python, and what `web` needs
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Where they go [default: target/dist]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Leave out the site, which is the same from every machine
    #[arg(long)]
    no_site: bool,
}

pub(crate) fn run(sh: &Shell, args: Args) -> anyhow::Result<()> {
    let out = args.out.map_or_else(|| Ok(sh.current_dir().join("target/dist")), path::absolute)?;
    sh.create_dir(&out)?;
    let host = cmd!(sh, "rustc --print host-tuple").read()?;
    let judge = wheel(sh, &host, &out)?;
    archive(sh, &judge, &host, &out)?;
    if !args.no_site {
        web::build(sh, &out.join("site"))?;
    }
    println!("The release is in {}.", out.display());
    Ok(())
}

/// Builds `judge` and its wheel, and gives the binary's path. On Linux they need glibc 2.17.
fn wheel(sh: &Shell, host: &str, out: &Path) -> anyhow::Result<PathBuf> {
    let maturin = MATURIN.install(sh, "python3")?.join("maturin");
    let mut build = cmd!(sh, "{maturin} build --locked --release --bindings bin --out {out}")
        .args(["--manifest-path", "crates/judge/Cargo.toml"])
        .args(["--target", host, "--target-dir", "target"]);
    if cfg!(target_os = "linux") {
        build = build
            .args(["--zig", "--compatibility", "manylinux2014"])
            .env("CARGO_ZIGBUILD_PYTHON_PATH", ZIG.install(sh, "python3")?.join("python"));
    }
    build.run()?;
    Ok(sh.current_dir().join(format!("target/{host}/release/judge{EXE_SUFFIX}")))
}

fn archive(sh: &Shell, judge: &Path, host: &str, out: &Path) -> anyhow::Result<()> {
    let name = format!("blizzard-judge-{}-{host}", env!("CARGO_PKG_VERSION"));
    let scratch = sh.create_temp_dir()?;
    let (scratch, content) = (scratch.path(), scratch.path().join(&name));

    for (shell, file) in COMPLETIONS {
        let script = cmd!(sh, "{judge} completions {shell}").read()? + "\n";
        sh.write_file(content.join("completions").join(file), script)?;
    }
    for file in [judge, Path::new("LICENSE"), Path::new("README.md")] {
        sh.copy_file(file, &content)?;
    }
    // Packed aside, so that no half of an archive is ever left.
    cmd!(sh, "tar -czf {content}.tar.gz -C {scratch} {name}").run()?;
    Ok(sh.copy_file(scratch.join(name + ".tar.gz"), out)?)
}
