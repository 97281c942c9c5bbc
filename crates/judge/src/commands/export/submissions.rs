//! The example solutions, right and wrong, with which a judge can check its own set-up.

use std::collections::BTreeMap;

pub(super) struct Submission {
    /// `submissions/VERDICT/FILE`, as in an ICPC package.
    pub(super) path: String,
    pub(super) source: String,
    pub(super) verdict: Verdict,
    pub(super) language: Language,
}

/// The verdicts on which all judges agree.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimitExceeded,
    RunTimeError,
}

/// The languages that every judge offers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Language {
    C,
    Cpp,
    Java,
    Python,
}

/// Those of the project's solutions that have such a verdict and such a language.
pub(super) fn all() -> Vec<Submission> {
    let sources: BTreeMap<String, String> =
        serde_json::from_str(include_str!("../../../assets/submissions.json"))
            .expect("`cargo xtask testdata` wrote the submissions");
    sources.into_iter().filter_map(|(path, source)| Submission::new(path, source)).collect()
}

impl Submission {
    fn new(path: String, source: String) -> Option<Self> {
        let verdict = match path.split_once('/')?.0 {
            "accepted" => Verdict::Accepted,
            "wrong_answer" => Verdict::WrongAnswer,
            "time_limit_exceeded" => Verdict::TimeLimitExceeded,
            "run_time_error" => Verdict::RunTimeError,
            _ => return None,
        };
        let language = match path.rsplit_once('.')?.1 {
            "c" => Language::C,
            "cpp" => Language::Cpp,
            "java" => Language::Java,
            "py" => Language::Python,
            _ => return None,
        };
        Some(Self { path: format!("submissions/{path}"), source, verdict, language })
    }
}
