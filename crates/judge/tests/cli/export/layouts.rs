//! Each format against what its importer looks for.

use blizzard_gen::suite;
use serde_json::{Value, json};

use super::{FORMATS, Tree, export, exported};
use crate::support::Folder;

const ENGLISH: &str = "A shark who has studied magic";
const KOREAN: &str = "마법을 익힌 상어";

/// The public suite's inputs, with the reference's answers.
fn public_suite() -> Vec<(String, String)> {
    let answered = |case: &blizzard_core::Case| {
        (case.to_string(), format!("{}\n", blizzard_reference::answer(case)))
    };
    suite::builtin().iter().map(suite::Test::case).map(answered).collect()
}

fn archive(format: &str) -> Tree {
    exported(&Folder::new(), format, "boj21611.zip", &[])
}

fn icpc_tests(tree: &Tree) -> Vec<(String, String)> {
    [tree.tests("data/sample/", "ans"), tree.tests("data/secret/", "ans")].concat()
}

/// The tests that `cases` lists, each an object that names its two files under `keys`.
fn listed(tree: &Tree, prefix: &str, cases: &Value, keys: [&str; 2]) -> Vec<(String, String)> {
    let test = |case: &Value| {
        let [input, answer] = keys.map(|key| format!("{prefix}{}", case[key].as_str().unwrap()));
        tree.test(&input, &answer)
    };
    cases.as_array().unwrap().iter().map(test).collect()
}

#[test]
fn plain_holds_the_suite_and_no_other_visible_file() {
    let folder = Folder::new();
    let run = export(&folder, "plain", "tests", &[]);
    insta::assert_snapshot!(run);
    let tree = Tree::at(&folder, "tests");
    assert!(tree.tests("", "out") == public_suite());
    assert_eq!(
        tree.paths().filter(|path| !path.starts_with('.')).count(),
        2 * public_suite().len()
    );
}

#[test]
fn icpc_describes_its_tests_and_names_the_languages_of_its_statements() {
    let tree = exported(&Folder::new(), "icpc", "blizzard", &[]);
    assert!(icpc_tests(&tree) == public_suite());
    let last = suite::builtin().pop().unwrap();
    assert_eq!(
        tree.yaml(&format!("data/secret/{}.yaml", last.name()))["description"],
        last.why().unwrap().to_string()
    );

    let metadata = tree.yaml("problem.yaml");
    assert_eq!(metadata["problem_format_version"], "2025-09");
    assert_eq!(metadata["name"], json!({ "en": "Wizard Shark and Blizzard" }));
    assert!(tree.text("statement/problem.en.tex").contains(ENGLISH));
    assert!(tree.text("attachments/problem.ko.html").contains(KOREAN));
}

#[test]
fn legacy_icpc_avoids_what_problemtools_rejects() {
    let tree = exported(&Folder::new(), "icpc-legacy", "blizzard", &[]);
    assert!(icpc_tests(&tree) == public_suite());
    assert!(tree.text("problem_statement/problem.ko.tex").contains(KOREAN));
    assert_eq!(tree.yaml("problem.yaml")["limits"], json!({ "memory": 1024 }));
    let hidden: Vec<_> = tree.paths().filter(|path| path.starts_with('.')).collect();
    assert_eq!(hidden, [".timelimit"]);
}

#[test]
fn an_icpc_archive_holds_one_folder_with_a_valid_name() {
    assert!(archive("icpc").paths().all(|path| path.starts_with("boj21611/")));

    let folder = Folder::new();
    let run = export(&folder, "icpc-legacy", "Week-3.zip", &[]);
    assert!(run.stderr.contains("rename `Week-3` to `blizzard`"), "{run}");
    assert!(Tree::at(&folder, "Week-3.zip").paths().all(|path| path.starts_with("blizzard/")));
}

#[test]
fn domjudge_is_flat_and_has_a_statement_that_stands_alone() {
    let tree = archive("domjudge");
    assert!(icpc_tests(&tree) == public_suite());
    assert_eq!(tree.yaml("problem.yaml")["name"], "Wizard Shark and Blizzard");
    // The import aborts if the two disagree.
    let limit = format!("timelimit = {}", tree.text(".timelimit"));
    assert!(tree.text("domjudge-problem.ini").contains(&limit));

    let page = tree.text("problem.html");
    assert!(page.contains(ENGLISH) && page.contains(KOREAN) && page.contains(&public_suite()[0].0));
    assert_eq!(page.matches(" src=\"data:image/svg+xml,").count(), page.matches("<img ").count());
    for verdict in ["accepted", "wrong_answer", "time_limit_exceeded", "run_time_error"] {
        assert!(tree.paths().any(|path| path.starts_with(&format!("submissions/{verdict}/"))));
    }
}

#[test]
fn dmoj_lists_its_archive_as_one_batch() {
    let tree = archive("dmoj");
    let init = tree.yaml("init.yml");
    let data = Tree::unzip(&tree.0[init["archive"].as_str().unwrap()]);
    assert!(listed(&data, "", &init["test_cases"][0]["batched"], ["in", "out"]) == public_suite());
    assert!(tree.text("statement/problem.ko.md").contains(&public_suite()[0].0));
}

/// The time that Hydro's judge holds against its ceiling of 60 s: each test's limit, times the
/// problem's rate for the language or else the language's own, which is 2 for Java and Kotlin.
pub(super) fn hydro_milliseconds(tree: &Tree, language: &str) -> u64 {
    let config = tree.yaml("blizzard/testdata/config.yaml");
    let usual = if ["java", "kt.jvm"].contains(&language) { 2 } else { 1 };
    let rate = config["time_limit_rate"][language].as_u64().unwrap_or(usual);
    let each: u64 = config["time"].as_str().unwrap().strip_suffix("ms").unwrap().parse().unwrap();
    let subtasks = config["subtasks"].as_array().unwrap().iter();
    subtasks.map(|it| it["cases"].as_array().unwrap().len() as u64 * each * rate).sum()
}

#[test]
fn hydro_stays_within_the_default_ceilings() {
    let tree = archive("hydro");
    assert_eq!(tree.yaml("blizzard/problem.yaml")["title"], "Wizard Shark and Blizzard");
    let config = tree.yaml("blizzard/testdata/config.yaml");
    let cases = &config["subtasks"][0]["cases"];
    assert!(listed(&tree, "blizzard/testdata/", cases, ["input", "output"]) == public_suite());

    for language in ["cc", "py.py3", "java", "kt.jvm"] {
        assert_eq!(hydro_milliseconds(&tree, language), 48_000, "{language}");
    }
    assert_eq!(config["memory"], "512m");

    assert!(tree.paths().filter(|path| path.contains("/std/")).all(|path| !path.ends_with(".py")));

    for (language, words) in [("en", ENGLISH), ("ko", KOREAN)] {
        let statement = tree.text(&format!("blizzard/problem_{language}.md"));
        assert!(statement.contains(words) && statement.contains("```input1\n"));
        for link in statement.split("](").skip(1) {
            let name = link.split_once(')').unwrap().0.strip_prefix("file://").unwrap();
            assert!(tree.text(&format!("blizzard/additional_file/{name}")).starts_with("<svg"));
        }
    }
}

#[test]
fn qingdao_numbers_its_tests_from_1_and_has_every_mandatory_key() {
    let tree = archive("qingdao");
    let numbered = (1..=public_suite().len())
        .map(|n| tree.test(&format!("1/testcase/{n}.in"), &format!("1/testcase/{n}.out")));
    assert!(numbered.eq(public_suite()));

    let problem: Value = serde_json::from_str(tree.text("1/problem.json")).unwrap();
    let keys: Vec<_> = problem.as_object().unwrap().keys().map(String::as_str).collect();
    assert_eq!(
        keys.join(" "),
        "answers description display_id hint input_description memory_limit output_description \
         rule_type samples source spj tags template test_case_score time_limit title"
    );
    let scores = &problem["test_case_score"];
    assert!(listed(&tree, "1/testcase/", scores, ["input_name", "output_name"]) == public_suite());
    assert_eq!(problem["samples"][0]["input"], public_suite()[0].0);
    assert_eq!(problem["answers"], json!([]));
    assert_eq!(problem["description"]["format"], "html");
    let story = problem["description"]["value"].as_str().unwrap();
    assert!(story.contains(ENGLISH) && story.contains(KOREAN));
}

#[test]
fn the_setter_is_told_what_an_importer_would_do_in_silence() {
    for (format, advice) in [("domjudge", "has a team"), ("qingdao", "hidden until")] {
        assert!(export(&Folder::new(), format, "out.zip", &[]).stdout.contains(advice));
    }
}

#[test]
fn names_and_text_are_safe_for_every_importer() {
    for format in FORMATS {
        let tree = archive(format);
        for path in tree.paths() {
            assert!(
                path.chars().all(|c| c.is_ascii_alphanumeric() || "/._-".contains(c)),
                "{path}"
            );
            if path.ends_with(".png") || path.ends_with(".zip") || path.contains("invalid_input/") {
                continue;
            }
            let text = tree.text(path);
            let is_tidy = text.ends_with('\n') && !text.contains('\r') && !text.contains(" \n");
            assert!(is_tidy && !text.starts_with('\u{FEFF}'), "{format}: {path}");
        }
    }
}
