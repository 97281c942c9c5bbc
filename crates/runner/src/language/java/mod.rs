//! Java.

mod outline;

use std::path::{Path, PathBuf};

use super::Spec;
use crate::toolchain::{Tool, Tools, question};

pub(super) const JAVA: Spec = Spec {
    name: "Java",
    extensions: &["java"],
    interpreters: &["java"],
    commands: &["javac", "java"],
    install: "a JDK (Debian, Ubuntu: apt install default-jdk-headless)",
    resolve,
    prepare: outline::named,
    dialects: &[("java", "")],
    compile: "-J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Xss64m \
              -encoding UTF-8 -proc:none -nowarn -d . {source}",
    // A small young generation keeps garbage from counting as memory in use.
    run: Some(
        "-Xss512m -Xmx{memory}m -Xmn{young}m -XX:+UseSerialGC -XX:-UsePerfData \
         -Dfile.encoding=UTF-8 -Djava.io.tmpdir=. -DONLINE_JUDGE=1 -DBOJ=1 -cp {folder} {main}",
    ),
    out_of_memory: &["java.lang.OutOfMemoryError"],
    bonus: (2, 1),
    empty_program: "class Main { public static void main(String[] args) {} }",
    ..Spec::DEFAULT
};

fn resolve(command: &Path) -> Option<Tools> {
    let home = home(&command.canonicalize().ok()?.with_file_name("java"))
        .or_else(|| home(&command.with_file_name("java")))?;
    // Up to Java 8, the runtime is a folder of the JDK.
    let compiler = ["bin/javac", "../bin/javac"].iter().find_map(|at| Tool::at(home.join(at)));
    Some(Tools { compiler, ..Tools::single(home.join("bin/java"))? })
}

fn home(java: &Path) -> Option<PathBuf> {
    let output = question(java, &["-XshowSettings:properties", "-version"]).output().ok()?;
    let settings = String::from_utf8_lossy(&output.stderr);
    settings.lines().find_map(|line| line.trim().strip_prefix("java.home = ")).map(PathBuf::from)
}
