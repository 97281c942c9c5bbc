//! The catalogue against the workspace's sources: no message is missing, and none is unused.
//!
//! A Korean file with no English twin translates texts that stand in the code. Their ids are made
//! from names, so the crate that makes them tests that they are complete.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use blizzard_messages::Lang;
use walkdir::WalkDir;

/// Each message of a file, with the names of its values.
fn messages(file: &Path) -> BTreeMap<String, BTreeSet<String>> {
    let text = fs::read_to_string(file).unwrap_or_else(|_| panic!("{file:?} is missing"));
    let (mut found, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if line.starts_with(|c: char| c.is_ascii_alphabetic() || c == '-') {
            id = line.split([' ', '=']).next().unwrap();
        }
        let names = line.split('$').skip(1).map(|rest| {
            rest.chars().take_while(|&c| c.is_ascii_alphanumeric() || c == '_').collect::<String>()
        });
        found.entry(id.to_owned()).or_default().extend(names);
    }
    found.retain(|id, _| !id.starts_with('-'));
    found
}

/// The text of all that could ask for a message.
fn sources() -> String {
    let is_ours = |name: &str| !matches!(name, "node_modules" | "target" | "tests");
    let walk = WalkDir::new("..").into_iter();
    let files = walk.filter_entry(|entry| is_ours(&entry.file_name().to_string_lossy()));
    let is_source = |path: &Path| {
        path.extension().is_some_and(|end| ["rs", "ts", "js", "html"].iter().any(|e| end == *e))
    };
    let paths = files.map(|entry| entry.unwrap().into_path()).filter(|path| is_source(path));
    paths.map(|path| fs::read_to_string(path).unwrap()).collect()
}

#[test]
fn korean_has_each_english_message_with_the_same_values() {
    for file in fs::read_dir("locales/en").unwrap() {
        let name = file.unwrap().file_name();
        let [english, korean] =
            Lang::ALL.map(|lang| messages(&Path::new("locales").join(lang.code()).join(&name)));
        let ids: BTreeSet<_> = english.keys().chain(korean.keys()).collect();
        for id in ids {
            assert_eq!(english.get(id), korean.get(id), "{id} in {name:?}");
        }
    }
}

#[test]
fn every_message_is_used() {
    let sources = sources();
    // blizzard-gen makes these ids from names, and tests them itself.
    let derived = messages("locales/en/mistakes.ftl".as_ref());
    let is_used = |id: &str| derived.contains_key(id) || sources.contains(&format!("\"{id}\""));
    let unused: Vec<_> = Lang::En.ids().filter(|id| !is_used(id)).collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn every_message_that_is_asked_for_exists() {
    let sources = sources();
    let said = sources.split("say!(").skip(1).filter_map(|call| Some(call.split_once(',')?.1));
    let calls = said.chain(sources.split("message!(").skip(1));
    let asked: Vec<_> =
        calls.filter_map(|call| call.trim_start().strip_prefix('"')?.split('"').next()).collect();
    assert!(!asked.is_empty());
    let missing: Vec<_> = asked.into_iter().filter(|&id| Lang::Ko.ids().all(|x| x != id)).collect();
    assert_eq!(missing, [""; 0]);
}

#[test]
fn a_locale_names_its_language() {
    let langs = ["ko_KR.UTF-8", "ko-KR", "en_GB", "kok_IN", "C"].map(Lang::of_locale);
    assert_eq!(langs, [Some(Lang::Ko), Some(Lang::Ko), Some(Lang::En), None, None]);
}
