//! Toolchains as people have them.

#![cfg(target_os = "linux")]

use std::collections::HashSet;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::programs::{assert_verdict, grade, submission, with_one_test};
use crate::support::{Folder, Run, in_workspace};

/// The `bin` folder of an environment with these packages, which is kept for the next time.
fn from_conda(packages: &[&str]) -> PathBuf {
    let prefix = Path::new(env!("CARGO_TARGET_TMPDIR")).join(packages.join("+").replace('=', "-"));
    if !prefix.join("complete").exists() {
        let mut create = Command::new("micromamba");
        create.args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"]);
        assert!(create.arg(&prefix).args(packages).status().unwrap().success());
        fs::write(prefix.join("complete"), "").unwrap();
    }
    prefix.join("bin")
}

/// Grades `program` confined, with `bin` first on PATH.
fn grade_with(bin: &Path, folder: &Folder, program: &str) -> Run {
    let mut judge = folder.command(&["grade", program, "--tests", "tests", "--require-sandbox"]);
    judge.env("PATH", format!("{}:/usr/bin:/bin", bin.display())).env("CPATH", folder.path("own"));
    Run::of(judge.output().unwrap())
}

#[track_caller]
fn assert_accepted(run: Run) {
    assert_eq!(run.code, 0, "{run}");
}

fn install(folder: &Folder, name: &str, script: &str) -> PathBuf {
    let path = folder.write(name, format!("#!/bin/sh\n{script}")).path(name);
    fs::set_permissions(&path, Permissions::from_mode(0o755)).unwrap();
    path.parent().unwrap().to_owned()
}

#[test]
#[ignore = "needs micromamba and Landlock"]
fn condas_node_works_confined() {
    let (bin, program) = (from_conda(&["nodejs=26"]), submission("accepted/patterns.js"));
    assert_accepted(grade_with(&bin, &with_one_test(), &program));
    let off_path = format!("{:?} {program:?}", bin.join("node"));
    assert_accepted(grade_with("/bin".as_ref(), &with_one_test(), &off_path));
}

#[test]
#[ignore = "needs micromamba and Landlock"]
fn condas_gcc_works_confined_and_sees_none_of_the_users_files() {
    let (bin, folder) = (from_conda(&["gxx"]), with_one_test());
    assert_accepted(grade_with(&bin, &folder, &submission("accepted/solution.cpp")));
    let header = folder.write("own/a.h", "int main() {}").path("own/a.h");
    let run = grade_with(&bin, folder.write("a.c", format!("#include {header:?}")), "a.c");
    assert!(run.code == 1 && run.stdout.contains("Permission denied"), "{run}");
}

#[test]
#[ignore = "needs micromamba and Landlock"]
fn mono_works_confined() {
    let (bin, folder) = (from_conda(&["mono"]), with_one_test());
    folder.write("a.cs", "class A { static void Main() { System.Console.WriteLine(12); } }");
    assert!(Command::new(bin.join("mcs")).arg(folder.path("a.cs")).status().unwrap().success());
    assert_accepted(grade_with(&bin, &folder, "mono a.exe"));
    assert_accepted(grade_with("/bin".as_ref(), &folder, &format!("{:?} a.exe", bin.join("mono"))));
}

#[test]
#[ignore = "needs micromamba and Landlock"]
fn kotlin_and_java_25_work_confined() {
    let (bin, folder) = (from_conda(&["kotlin", "openjdk=25"]), with_one_test());
    folder.write(
        "내 풀이.kt",
        "package boj\nfun main() = println(readln().split(' ')[0].toInt() * 4)",
    );
    assert_accepted(grade_with(&bin, &folder, "내 풀이.kt"));
    folder.write("a.java", "void main() { IO.println((IO.readln().charAt(0) - '0') * 4); }");
    assert_accepted(grade_with(&bin, &folder, "a.java"));
}

#[test]
#[ignore = "needs micromamba"]
fn kotlin_shares_a_jvm_but_neither_its_variables_nor_its_input() {
    let (bin, folder) = (from_conda(&["kotlin", "openjdk=25"]), with_one_test());
    let log = folder.path("log");
    let source = format!(
        r#"package boj
        var runs = 0
        fun main() {{
            val fields = readln().split(' ').size
            java.io.File({log:?}).appendText("${{++runs}} $fields ${{ProcessHandle.current().pid()}}\n")
            kotlin.system.exitProcess(0)
        }}"#
    );
    let mut judge = folder.write("a.kt", source).command(&["stress", "a.kt", "--no-sandbox"]);
    let run =
        Run::of(judge.env("PATH", format!("{}:/usr/bin:/bin", bin.display())).output().unwrap());
    let log = fs::read_to_string(log).unwrap_or_else(|_| panic!("{run}"));
    // An input starts with N and M, or with a count of cases. What a run leaves unread is a row.
    assert!(log.lines().all(|line| matches!(&line[..4], "1 1 " | "1 2 ")), "{log}");
    assert!(log.lines().collect::<HashSet<_>>().len() < log.lines().count(), "{log}");
}

#[test]
#[ignore = "needs gcc with AddressSanitizer"]
fn a_sanitized_build_works_confined() {
    let folder = with_one_test();
    folder.write("a.c", "#include <stdio.h>\nint main(int n, char **v) { int a[2] = {0, 12}; printf(\"%d\", a[n]); }");
    let mut gcc = Command::new("gcc");
    gcc.args(["-fsanitize=address", "-o", "a", "a.c"]).current_dir(folder.path(""));
    assert!(gcc.status().unwrap().success());
    assert_verdict(&grade(&folder, "./a", &["--time-limit", "10"]), "AC");
    let overrun = grade(&folder, "./a x", &["--time-limit", "10"]);
    assert!(
        overrun["tests"][0]["stderr"].to_string().contains("stack-buffer-overflow"),
        "{overrun}"
    );
}

#[test]
#[ignore = "needs Landlock"]
fn a_toolchain_that_fails_only_confined_blames_the_confinement() {
    // It reads a file of the user's when it checks a source, or when it runs one.
    for needy in ["--check", "--stack-size*"] {
        let folder = with_one_test();
        let settings = folder.write("a.js", "").write("settings", "").path("settings");
        let script = format!("case $1 in --print) echo $0;; {needy}) cat {settings:?};; esac");
        let run = grade_with(&install(&folder, "node/bin/node", &script), &folder, "a.js");
        assert!(run.code == 2 && run.stderr.contains("--no-sandbox"), "{run}");
        assert!(run.stderr.contains("settings: Permission denied"), "{run}");
    }
}

#[test]
#[ignore = "needs Landlock"]
fn a_toolchain_that_always_fails_is_called_broken() {
    let folder = with_one_test();
    let bin = install(&folder, "kotlin/bin/kotlinc", "echo no licence >&2; exit 1");
    let run = grade_with(&bin, folder.write("a.kt", ""), "a.kt");
    assert!(run.code == 2 && run.stderr.contains("kotlinc does not work here"), "{run}");
    assert!(run.stderr.contains("no licence"), "{run}");
}

#[test]
#[ignore = "needs Node.js"]
fn node_keeps_within_a_stack_as_small_as_macos_gives() {
    let folder = with_one_test();
    folder.write("a.js", "const f = () => 1 + f();\ntry { f() } catch { console.log(12) }");
    let mut shell = Command::new("sh");
    let line = r#"ulimit -s 65520; "$0" grade a.js --tests tests --time-limit 20"#;
    shell.args(["-c", line, env!("CARGO_BIN_EXE_judge")]).current_dir(folder.path(""));
    assert_accepted(Run::of(shell.output().unwrap()));
}

#[test]
#[ignore = "needs g++"]
fn the_stand_in_header_has_what_gccs_has() {
    let folder = Folder::new();
    let source = "#include <bits/stdc++.h>\nusing namespace std;\nstatic_assert(DBL_DIG > 0);
        optional<variant<complex<double>, regex>> a;\n#if __cplusplus > 201703L
        span<int> b; auto c = views::iota(0, popcount(7u));\n#endif";
    for standard in ["-std=gnu++17", "-std=gnu++20"] {
        let mut compiler = Command::new("g++");
        compiler.args([standard, "-fsyntax-only", "-I"]).arg(in_workspace("crates/runner/assets"));
        assert!(
            compiler.arg(folder.write("a.cpp", source).path("a.cpp")).status().unwrap().success()
        );
    }
}
