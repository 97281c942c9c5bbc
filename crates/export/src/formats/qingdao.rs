//! QingdaoU OnlineJudge's archive of whole problems, of which this is number 1.

use blizzard_gen::suite::Test;
use serde_json::{Value, json};

use super::{Delivery, Format};
use crate::problem::{SHORT_NAME, SOURCE, TAGS, answer, input};
use crate::statement::{self, STATEMENTS, Statement};
use crate::stored::{Marks, TimeSetting};
use crate::{Files, Problem};

pub(super) const FORMAT: Format = Format {
    name: "qingdao",
    about: "QingdaoU OnlineJudge's whole-problem archive",
    delivery: Delivery::Archive,
    allows_hidden_files: true,
    lacks_subtasks: Some("QingdaoU gives points to single tests, never to groups"),
    files,
    ceilings_passed: |_| Vec::new(),
    marks: Marks {
        file: "problem.json",
        time: &[TimeSetting {
            file: "problem.json",
            lead: "\"time_limit\": ",
            in_milliseconds: true,
        }],
        ..Marks::NONE
    },
    next_step: |_| {
        "upload the archive under Problem, Export Or Import Problem.\n\
         The problem is hidden until you make it visible"
            .into()
    },
};

fn files(problem: &Problem) -> Files {
    let mut files = Files::default();
    let mut scores = Vec::new();
    // The importer stops, silently, at the first number that is missing or padded.
    for (number, test) in (1..).zip(&problem.tests) {
        let (name, answer_name) = (format!("{number}.in"), format!("{number}.out"));
        files.add(format!("testcase/{name}"), input(test));
        files.add(format!("testcase/{answer_name}"), answer(test));
        scores.push(json!({ "score": 1, "input_name": name, "output_name": answer_name }));
    }

    let sample = |test: &Test| json!({ "input": input(test), "output": answer(test) });
    let description = json!({
        "display_id": SHORT_NAME,
        "title": STATEMENTS.map(|statement| statement.parts().title).join(" / "),
        "description": in_every_language(|it| it.time_limit(problem) + "\n\n" + it.parts().story),
        "input_description": in_every_language(|it| it.parts().input.body.to_owned()),
        "output_description": in_every_language(|it| it.parts().output.body.to_owned()),
        "hint": in_every_language(|it| format!("{}\n{}", it.parts().example, it.parts().credit)),
        "time_limit": problem.time_limit.as_millis(),
        "memory_limit": problem.memory_mib,
        "samples": problem.samples().iter().map(sample).collect::<Vec<_>>(),
        "rule_type": "ACM",
        "test_case_score": scores,
        "template": {},
        "spj": null,
        "source": SOURCE,
        // The importer demands the key, and ignores what it holds.
        "answers": [],
        "tags": TAGS,
    });
    files.add("problem.json", format!("{description:#}\n"));
    files.below("1")
}

/// A problem has one statement, so each of its fields holds the languages one below the other.
fn in_every_language(source: impl Fn(&Statement) -> String) -> Value {
    let html = STATEMENTS.map(|statement| statement::fragment(source(&statement)));
    json!({ "format": "html", "value": html.join("<hr>\n") })
}
