//! Why each test is there, in the forms that our exports keep it.

use std::collections::HashMap;

use blizzard_core::decode;
use blizzard_export::REASONS;

use super::TestFile;
use crate::tree::Entry;

/// Far more than a reason for each of thousands of tests.
const MAX_BYTES: u64 = 1 << 20;

/// Gives `tests` the reasons that `entries` hold for them.
pub(super) fn attach(tests: &mut [TestFile], entries: &[Entry]) {
    let mut reasons = HashMap::new();
    let names: std::collections::HashSet<_> = tests.iter().map(|test| &*test.name).collect();
    for entry in entries.iter().filter(|entry| entry.is_file()) {
        let text = || decode(&entry.start(MAX_BYTES)).into_owned();
        match entry.path.rsplit_once('.') {
            Some((folder, _)) if entry.name() == REASONS => {
                for (name, why) in text().lines().filter_map(|line| line.split_once('\t')) {
                    reasons.entry(format!("{folder}{name}")).or_insert_with(|| why.to_owned());
                }
            }
            Some((name, "desc")) if names.contains(name) => {
                reasons.extend(text().lines().next().map(|why| (name.to_owned(), why.to_owned())));
            }
            Some((name, "yaml")) if names.contains(name) => {
                reasons.extend(description(&text()).map(|why| (name.to_owned(), why)));
            }
            _ => {}
        }
    }
    for test in tests {
        test.why = reasons.remove(&test.name).unwrap_or_default();
    }
}

fn description(yaml: &str) -> Option<String> {
    let settings: serde_json::Value = serde_saphyr::from_str(yaml).ok()?;
    Some(settings["description"].as_str()?.lines().next()?.to_owned())
}
