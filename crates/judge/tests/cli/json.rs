//! The JSON of each command still has every field that was released, with its type.
//!
//! `released-json.txt` is what release 0.1 printed in these same runs. Never take a line out of it.

#![cfg(unix)]

use std::collections::BTreeSet;

use serde_json::Value;

use crate::programs::{SOLVE, with_one_test};
use crate::support::TINY;

fn list_fields(path: &str, value: &Value, fields: &mut BTreeSet<String>) {
    let kind = match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
        Value::Array(items) => {
            items.iter().for_each(|item| list_fields(&format!("{path}[]"), item, fields));
            "array"
        }
        Value::Object(object) => {
            // The keys of `shapes` are data.
            for (key, value) in object.iter().filter(|_| !path.ends_with(".shapes")) {
                list_fields(&format!("{path}.{key}"), value, fields);
            }
            "object"
        }
    };
    fields.insert(format!("{path}: {kind}"));
}

#[test]
fn every_released_field_is_still_there() {
    let folder = with_one_test();
    folder
        .write("bad/1.in", TINY.replace('\n', "\r\n"))
        .write("bad/1.ans", "13")
        .write("bad/2.in", TINY);
    folder.write("bad/2.desc", "Why.").write("broken.rs", "fn main( {}");
    folder.write("crash", "#!/bin/sh\ncat >/dev/null; echo oops >&2; exit 3");
    folder
        .write("local", "#!/bin/sh\ncat input.txt")
        .write("unsteady", "#!/bin/sh\ncat >/dev/null; echo $$");
    folder.write("mistaken.rs", include_str!("../programs/single_wave.rs"));

    let mut fields = BTreeSet::new();
    for args in [
        &["validate", "bad"][..],
        &["compare", "--cases", "3", "--seed", "1"],
        &["compare", "bad"],
        &["audit", "bad", "--out", "more"],
        &["grade", SOLVE, "crash", "local", "broken.rs", "missing.c", "--tests", "bad"],
        &["stress", SOLVE, "--cases", "1"],
        &["stress", "broken.rs"],
        &["stress", "crash"],
        &["stress", "local"],
        &["stress", "unsteady"],
        &["stress", "mistaken.rs"],
    ] {
        list_fields(args[0], &folder.judge(&[args, &["--json"]].concat()).json(), &mut fields);
    }
    let released = include_str!("released-json.txt").lines();
    let lost: Vec<_> = released.filter(|&field| !fields.contains(field)).collect();
    assert_eq!(lost, [""; 0]);
}
