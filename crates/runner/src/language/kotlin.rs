//! Kotlin, on the JVM.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::java::{JAVA, java_with, property};
use super::outline::Outline;
use super::spec::{MAIN_STEM, Prepared, Spec};
use super::tokens::tokens;
use crate::toolchain::{Tool, Tools, answer, question};

pub(super) const KOTLIN: Spec = Spec {
    name: "Kotlin",
    extensions: &["kt"],
    interpreters: &[],
    commands: &["kotlinc"],
    install: "Kotlin (conda-forge, Homebrew, SDKMAN!: kotlin)",
    resolve,
    prepare,
    outline: |text| {
        let keywords = ["class", "interface", "object", "typealias", "fun", "val", "var"];
        Outline::of_declarations(&tokens(text), &keywords, ["fun", "main", "("])
    },
    dialects: &[("kt", "")],
    compile: "-J-Xmx1g -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData \
              -J-Djava.io.tmpdir=. -nowarn -include-runtime -d program.jar {source} {linked}",
    explain: Spec::DEFAULT.explain,
    compile_time: Duration::from_secs(60),
    run: Some(java_with!("-jar {folder}/program.jar")),
    empty_program: "fun main(args: Array<String>) {}",
    ..JAVA
};

/// Only warm runs need the main class. Where a source renames it, they find none and run cold.
fn prepare(text: &str) -> Prepared {
    let package = text.lines().find_map(|line| line.strip_prefix("package "));
    let package = package.map(|name| format!("{}.", name.trim_matches([' ', ';'])));
    let main = package.unwrap_or_default() + MAIN_STEM + "Kt";
    Prepared { main, ..Prepared::plain(text.to_owned()) }
}

/// `kotlinc` is a script, often behind another. The JVM that it starts knows where both live.
fn resolve(command: &Path) -> Result<Tools, String> {
    let mut question = question(command, &["-J-XshowSettings:properties", "-J--dry-run"]);
    // Conda's script looks there, but only an activated environment sets it.
    question.envs(command.ancestors().nth(2).map(|prefix| ("CONDA_PREFIX", prefix)));
    let settings = answer(&mut question)?.stderr;
    let library = PathBuf::from(property(&settings, "java.class.path")?);
    let home = library.ancestors().nth(2).unwrap_or(&library);
    let compiler = Tool::at(home.join("bin/kotlinc"))?.needing([home.join("build.txt")]);
    let java = Path::new(property(&settings, "java.home")?).join("bin/java");
    Ok(Tools { compiler: Some(compiler), ..Tools::single(java)? })
}
