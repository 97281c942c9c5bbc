//! Java.

mod names;

use std::path::Path;
use std::time::Duration;

use blizzard_messages::{Message, message};

use super::outline::Outline;
use super::spec::{Spec, WarmSpec};
use super::tokens::tokens;
use crate::asset::asset;
use crate::toolchain::{Tool, Tools, answer, question};

/// The JVM's usual options, and then these arguments. A small young generation keeps garbage from
/// counting as memory in use.
macro_rules! java_with {
    ($arguments:literal) => {
        concat!(
            "-Xss512m -Xmx{memory}m -Xmn{young}m -XX:+UseSerialGC -XX:-UsePerfData \
             -Dfile.encoding=UTF-8 -Djava.io.tmpdir=. -DONLINE_JUDGE=1 -DBOJ=1 ",
            $arguments
        )
    };
}
pub(crate) use java_with;

pub(super) const JAVA: Spec = Spec {
    name: "Java",
    extensions: &["java"],
    interpreters: &["java"],
    commands: &["javac", "java"],
    install: "OpenJDK (Debian, Ubuntu: apt install default-jdk-headless)",
    resolve,
    prepare: names::named,
    outline: |text| {
        let keywords = ["class", "interface", "enum", "record"];
        Outline::of_declarations(&tokens(text), &keywords, ["void", "main", "("])
    },
    dialects: &[("java", "")],
    compile: "-J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Xss64m \
              -encoding UTF-8 -proc:none -nowarn -Xmaxerrs 2000 -d . {source} {linked}",
    explain,
    run: Some(java_with!("-cp {folder} {main}")),
    start_up: Duration::from_millis(400),
    warm: Some(WARM),
    out_of_memory: &["java.lang.OutOfMemoryError"],
    bonus: (2, 1),
    empty_program: "class Main { public static void main(String[] args) {} }",
    ..Spec::DEFAULT
};

pub(super) const WARM: WarmSpec = WarmSpec {
    host: &[
        asset!("warm/blizzard_judge/WarmHost.class"),
        asset!("warm/blizzard_judge/LastingInput.class"),
        asset!("warm/blizzard_judge/LastingOutput.class"),
    ],
    // Each run's classes are compiled anew, which the slower compiler would never repay.
    run: java_with!(
        "-XX:TieredStopAtLevel=1 -cp {folder}/warm:{folder}:{folder}/program.jar \
         blizzard_judge.WarmHost {main}"
    ),
    spoilers: "setProperty Properties clearProperty setDefault getRuntime setAccessible \
               ClassLoader ThreadGroup SecurityManager parallel ForkJoin CompletableFuture \
               Virtual console IO.read lang.IO logging sun. \\u",
};

/// The first class or package that `javac` misses, which may be in a file that was left out.
fn explain(complaint: &str) -> Option<Message> {
    let lines: Vec<_> = complaint.lines().map(str::trim).collect();
    let name = lines.windows(2).find_map(|pair| match *pair {
        [error, line] if error.ends_with(" does not exist") => {
            Some(line.strip_prefix("import ")?.trim_end_matches(';'))
        }
        ["^", symbol] => match *symbol.split_whitespace().collect::<Vec<_>>() {
            ["symbol:", "class", name] => Some(name),
            // To `javac`, the class in `Lean.of(d)` is a variable.
            ["symbol:", "variable", name] => {
                let is_like_class = name.starts_with(char::is_uppercase);
                (is_like_class && name.contains(char::is_lowercase)).then_some(name)
            }
            _ => None,
        },
        _ => None,
    })?;
    Some(message!("build-class-missing", name = name))
}

fn resolve(command: &Path) -> Result<Tools, String> {
    let settings_beside = |command: &Path| {
        let arguments = ["-XshowSettings:properties", "-version"];
        answer(&mut question(&command.with_file_name("java"), &arguments))
    };
    let real = command.canonicalize().map_err(|error| error.to_string())?;
    let settings = settings_beside(&real).or_else(|_| settings_beside(command))?.stderr;
    let home = Path::new(property(&settings, "java.home")?);
    // Up to Java 8, the runtime is a folder of the JDK.
    let compiler = ["bin/javac", "../bin/javac"].iter().find_map(|at| Tool::at(home.join(at)).ok());
    Ok(Tools { compiler, ..Tools::single(home.join("bin/java"))? })
}

/// A value in what `-XshowSettings:properties` prints.
pub(super) fn property<'a>(settings: &'a str, name: &str) -> Result<&'a str, String> {
    let value = |line: &'a str| line.trim().strip_prefix(name)?.strip_prefix(" = ");
    settings.lines().find_map(value).ok_or_else(|| settings.to_owned())
}
