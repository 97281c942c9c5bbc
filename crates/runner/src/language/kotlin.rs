//! Kotlin, on the JVM.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Spec;
use super::java::{JAVA, java_with, property};
use crate::toolchain::{Tool, Tools, answer, question};

pub(super) const KOTLIN: Spec = Spec {
    name: "Kotlin",
    extensions: &["kt"],
    interpreters: &[],
    commands: &["kotlinc"],
    install: "Kotlin (conda-forge, Homebrew, SDKMAN!: kotlin)",
    resolve,
    prepare: Spec::DEFAULT.prepare,
    dialects: &[("kt", "")],
    compile: "-J-Xmx1g -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData \
              -J-Djava.io.tmpdir=. -nowarn -include-runtime -d program.jar {source}",
    compile_time: Duration::from_secs(60),
    run: Some(java_with!("-jar {folder}/program.jar")),
    warm: None,
    empty_program: "fun main(args: Array<String>) {}",
    ..JAVA
};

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
