//! Java, which runs on the learner's computer: the cases and the words that java/Check.java holds.

mod result;

use std::hash::{DefaultHasher, Hasher};
use std::sync::LazyLock;

use blizzard_check::grade::{Plan, Scoring, small_to_large};
use blizzard_check::{Budget, Verdict};
use blizzard_core::Case;
use blizzard_gen::suite::{self, Test};
use blizzard_gen::{Mistake, Mix, Outcome, is_easy_to_follow};
use blizzard_messages::{Lang, Message, message};

pub(crate) use result::report;

/// Nothing can be asked of the program afterwards, so each mistake shows in this many small cases.
const CASES_FOR_A_MISTAKE: usize = 8;
/// Among so many, those are sought.
const CANDIDATES: u64 = 3000;

/// What Check.java holds: records with a NUL between them, and a tab between their fields.
pub fn checker_data() -> String {
    let suite = suite::builtin();
    let cases = PLAN.stored.iter().map(|test| {
        let kind = if suite.contains(test) { "test" } else { "case" };
        format!("{kind}\t{}\t{}", test.answer(), test.case())
    });
    let words = Lang::ALL.into_iter().flat_map(|lang| {
        messages().map(move |(id, text)| format!("{}\t{id}\t{}", lang.code(), text.say(lang)))
    });
    let edition = format!("edition\t{}", edition());
    cases.chain(words).chain([edition]).collect::<Vec<_>>().join("\0")
}

/// Each by the name that Check.java knows it by, with the gaps of `String.format`.
fn messages() -> impl Iterator<Item = (&'static str, Message)> {
    let [a, b, c] = ["%1$s", "%2$s", "%3$s"];
    let own = [
        ("java-usage", message!("java-usage")),
        ("java-no-file", message!("java-no-file", file = a)),
        ("java-not-compiled", message!("java-not-compiled")),
        ("java-no-main", message!("java-no-main")),
        ("java-running", message!("java-running", count = a)),
        ("java-passed", message!("java-passed", tests = a, others = b)),
        ("java-failed", message!("java-failed", verdict = a, passed = b, tests = c)),
        ("java-answers", message!("java-answers", expected = a, got = b)),
        ("java-paste", message!("java-paste")),
    ];
    use Verdict::{MemoryLimit, OutputLimit, RunTimeError, TimeLimit, WrongAnswer};
    let verdicts = [WrongAnswer, RunTimeError, TimeLimit, MemoryLimit, OutputLimit];
    own.into_iter().chain(verdicts.map(|verdict| (verdict.code(), verdict.spelt_out())))
}

/// The tests and the small cases that Check.java holds, small to large, and no others.
static PLAN: LazyLock<Plan> = LazyLock::new(|| {
    let mut plan = Plan { budget: Budget::Cases(0), ..Plan::new(Scoring::Usual, 0) };
    let candidates: Vec<_> = (0..CANDIDATES).map(|index| Mix::Small.case(0, index)).collect();
    for mistake in Mistake::all() {
        // Every fault that loses points gives 0 sooner or later, so that tells little.
        let shows =
            |case: &&Case| mistake.run(case) != Outcome::Score(0) && mistake.is_caught_by(case);
        let held: Vec<_> = plan.stored.iter().map(|test| test.case().clone()).collect();
        let shown = held.iter().filter(|case| is_easy_to_follow(case)).filter(shows).count();
        let new = candidates.iter().filter(shows).filter(|case| !held.contains(case));
        for case in new.take(CASES_FOR_A_MISTAKE.saturating_sub(shown)) {
            plan.stored.push(Test::solved("small", case.clone()));
        }
    }
    small_to_large(&mut plan.stored);
    plan
});

/// Tells the result of a Check.java that holds other cases.
fn edition() -> String {
    let mut hasher = DefaultHasher::new();
    PLAN.stored.iter().for_each(|test| hasher.write(test.case().to_string().as_bytes()));
    format!("{:04x}", hasher.finish() as u16)
}
