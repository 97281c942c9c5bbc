//! The example solutions, right and wrong, with which a judge can check its own set-up.

use std::collections::BTreeMap;

/// The folders of an ICPC package. Judges do not agree on the other verdicts.
const VERDICTS: [&str; 4] = ["accepted", "wrong_answer", "time_limit_exceeded", "run_time_error"];

/// The extensions of the languages that every judge offers.
pub(crate) const COMMON: &[&str] = &["c", "cpp", "java", "py"];

pub(crate) struct Submission {
    /// `submissions/VERDICT/FILE`, as in an ICPC package.
    pub(crate) path: String,
    pub(crate) source: String,
    pub(crate) verdict: &'static str,
    pub(crate) extension: &'static str,
}

/// The project's solutions that have one of these `extensions`.
pub(crate) fn written_in(extensions: &[&'static str]) -> impl Iterator<Item = Submission> {
    let sources: BTreeMap<String, String> =
        serde_json::from_str(include_str!("../assets/submissions.json"))
            .expect("`cargo xtask testdata` wrote the submissions");
    sources.into_iter().filter_map(|(path, source)| {
        let verdict = VERDICTS.into_iter().find(|verdict| path.starts_with(verdict))?;
        let extension = extensions.iter().find(|end| path.ends_with(&format!(".{end}")))?;
        Some(Submission { path: format!("submissions/{path}"), source, verdict, extension })
    })
}

pub(crate) fn accepted(extensions: &[&'static str]) -> impl Iterator<Item = Submission> {
    written_in(extensions).filter(|submission| submission.verdict == "accepted")
}
