//! A stress test in a few words, for a table of many programs.

use super::Stress;

impl Stress {
    /// The stable names of all that was recognised: mistakes, misreadings and slips.
    pub fn names(&self) -> Vec<String> {
        let misreadings = self.diagnosis.iter().flat_map(|found| &found.misread).map(|it| it.id);
        let slips = self
            .slips
            .iter()
            .filter_map(|slip| Some(serde_json::to_value(slip).ok()?["name"].as_str()?.to_owned()));
        self.mistakes.iter().copied().chain(misreadings).map(str::to_owned).chain(slips).collect()
    }
}
