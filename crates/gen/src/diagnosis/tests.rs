//! Diagnoses of simulated programs.

use std::convert::Infallible;

use blizzard_core::Direction;

use super::*;
use crate::Mix;
use crate::fault::{self, Kind, Rules, Simulator};
use crate::situation::Harm;

fn diagnosis_of(program: impl Fn(&Case) -> Outcome) -> Diagnosis {
    let generated = (0..100_000).map(|index| Mix::Small.case(1, index));
    let mut cases = witnesses().into_iter().chain(generated);
    let failure = cases.find(|case| program(case) != Rules::RIGHT.run(case)).unwrap();
    let Ok(diagnosis) = diagnose::<Infallible>(&failure, |cases| {
        assert!(cases.iter().all(|case| case.check_official().is_ok()));
        Ok(cases.iter().map(|case| Some(program(case))).collect())
    });
    assert!(diagnosis.tried <= 170, "{} runs are too many for Java", diagnosis.tried);
    diagnosis
}

/// The names found for `program`, each with whether it is only close.
fn findings(program: impl Fn(&Case) -> Outcome) -> Vec<(&'static str, bool)> {
    let findings = diagnosis_of(program).findings.into_iter();
    findings.map(|found| (found.mistake.name(), found.is_only_close)).collect()
}

fn right(case: &Case) -> u64 {
    blizzard_reference::answer(case)
}

#[test]
fn each_mistake_is_named_alone_and_exactly() {
    for mistake in Mistake::all() {
        let Diagnosis { findings, misreadings, unexplained, .. } =
            diagnosis_of(|case| mistake.run(case));
        let [Finding { mistake: named, is_only_close: false, predicted, confirmed }] = findings[..]
        else {
            panic!("{}: {findings:?}", mistake.name());
        };
        assert_eq!((named, confirmed, unexplained), (mistake, predicted, 0));
        assert!(confirmed >= 6 && misreadings.is_empty(), "{}", mistake.name());
    }
}

#[test]
fn each_misreading_is_told_and_is_no_mistake() {
    for fault in fault::all() {
        if let Kind::Misreading(misreading) = fault.kind {
            let diagnosis = diagnosis_of(|case| fault.rules.run(case));
            assert_eq!(diagnosis.misread, [misreading], "{}", fault.name);
            assert_eq!(diagnosis.misreadings, [misreading.sentence]);
            assert!(diagnosis.theory.names().eq([misreading.id]));
            assert_eq!((diagnosis.findings.len(), diagnosis.unexplained), (0, 0), "{}", fault.name);
        }
    }
}

#[test]
fn a_near_relation_is_only_close() {
    for (form, mistake) in [
        ("stale-tail-of-one", "stale-tail"),
        ("any-adjacent-group-waits", "adjacent-blast"),
        ("last-four-missed", "tail-run-missed"),
        ("single-marble-crashes", "single-marble"),
        ("no-capacity", "capacity-over"),
        ("last-group-twice", "last-group-dropped"),
        ("missed-tail-keeps-its-size", "tail-run-missed"),
    ] {
        assert_eq!(
            findings(|case| fault::named(form).rules.run(case)),
            [(mistake, true)],
            "{form}"
        );
    }
}

#[test]
fn the_theory_plays_the_very_form_that_was_fitted() {
    let form = &fault::named("stale-tail-of-one").rules;
    let theory = diagnosis_of(|case| form.run(case)).theory;
    assert!(theory.names().eq(["stale-tail"]));
    for case in (0..2_000).map(|index| Mix::Small.case(2, index)) {
        assert_eq!(theory.run(&case), Some(form.run(&case)));
    }
}

#[test]
fn two_mistakes_at_once_are_both_named() {
    let in_waves = ["adjacent-blast", "tail-run-missed", "single-wave", "ice-scored"];
    let in_regrouping = ["stale-tail", "empty-crash", "empty-phantom", "capacity-over"];
    for (first, second) in in_waves.into_iter().flat_map(|a| in_regrouping.map(|b| (a, b))) {
        let both =
            Rules { regroup: fault::named(second).rules.regroup, ..fault::named(first).rules };
        let mut names: Vec<_> = findings(|case| both.run(case)).iter().map(|f| f.0).collect();
        names.sort_by_key(|&name| name != first);
        assert_eq!(names, [first, second]);
    }
}

#[test]
fn a_mistake_is_named_beside_a_rarer_unknown_fault() {
    let program = |case: &Case| match fault::named("stale-tail").rules.run(case) {
        Outcome::Score(score) if case.spells().len() == 7 => Outcome::Score(score + 1),
        outcome => outcome,
    };
    assert_eq!(findings(program).iter().map(|found| found.0).collect::<Vec<_>>(), ["stale-tail"]);
}

/// A program with these `rules` and a bug that has no model: it harms the line in some spells.
fn harmed(rules: &Rules, when: fn(&Simulator) -> bool, harm: Harm) -> impl Fn(&Case) -> Outcome {
    move |case| {
        let mut game = rules.start(case.board());
        for &spell in case.spells() {
            game.cast(rules, spell);
            if let Some(line) = harm.done_to(&game.line, game.capacity).filter(|_| when(&game)) {
                game.line = line;
            }
        }
        game.outcome()
    }
}

#[test]
fn a_mistake_is_named_beside_an_unknown_bug_which_alone_gets_no_name() {
    let harm = Harm::among(Harm::EVERY).nth(7).unwrap();
    let when = |game: &Simulator| game.waves == 1;
    assert_eq!(findings(harmed(&Rules::RIGHT, when, harm)), []);
    for name in ["stale-tail", "adjacent-blast", "tail-run-missed", "empty-crash"] {
        let diagnosis = diagnosis_of(harmed(&fault::named(name).rules, when, harm));
        assert!(diagnosis.theory.names().eq([name]), "{name}: {diagnosis:?}");
        assert!(diagnosis.unexplained > 0, "{name}: {diagnosis:?}");
    }
}

#[test]
fn unrelated_faults_get_no_name() {
    fn edited(case: &Case, edit: fn(&mut Vec<blizzard_core::Spell>)) -> Outcome {
        let mut spells = case.spells().to_vec();
        edit(&mut spells);
        Outcome::Score(right(&Case::new(case.board().clone(), spells).unwrap()))
    }
    let programs: [fn(&Case) -> Outcome; 11] = [
        |_| Outcome::Score(0),
        |_| Outcome::Crash,
        |case| Outcome::Score(right(case) + 1),
        |case| Outcome::Score(right(case) % 32),
        |case| Outcome::Score(if case.board().size() == 3 { 0 } else { right(case) }),
        |case| if case.board().size() == 3 { Outcome::Crash } else { Outcome::Score(right(case)) },
        |case| if right(case) == 0 { Outcome::Crash } else { Outcome::Score(right(case)) },
        |case| edited(case, |spells| _ = spells.pop()),
        |case| edited(case, |spells| spells.iter_mut().for_each(|spell| spell.distance = 1)),
        |case| {
            edited(case, |spells| {
                let up = spells.iter_mut().filter(|spell| spell.direction == Direction::Up);
                up.for_each(|spell| spell.direction = Direction::Down);
            })
        },
        |case| Rules { regroup: |_| {}, ..Rules::RIGHT }.run(case),
    ];
    for (index, program) in programs.into_iter().enumerate() {
        let Diagnosis { findings, misreadings, .. } = diagnosis_of(program);
        assert!(
            findings.is_empty() && misreadings.is_empty(),
            "{index}: {findings:?} {misreadings:?}"
        );
    }
    for name in [
        "ice-on-nothing",
        "first-cell",
        "first-marble-stays",
        "two-waves-at-most",
        "full-board-crashes",
    ] {
        assert_eq!(findings(|case| fault::named(name).rules.run(case)), [], "{name}");
    }
}

#[test]
fn too_few_runs_name_nothing() {
    let mistake = Mistake::named("ice-scored").unwrap();
    let failure = witnesses().into_iter().find(|case| mistake.is_caught_by(case)).unwrap();
    let mut runs_left = 3;
    let Ok(diagnosis) = diagnose::<Infallible>(&failure, |cases| {
        Ok(cases
            .iter()
            .take(std::mem::take(&mut runs_left))
            .map(|c| Some(mistake.run(c)))
            .collect())
    });
    assert_eq!((diagnosis.tried, diagnosis.findings.len()), (3, 0));
}
