//! Diagnoses of simulated programs.

use blizzard_check::grade::Scoring;
use blizzard_check::{Ending, Run, Unattended};
use blizzard_core::{Board, Case, Direction};
use blizzard_gen::fault::{self, Kind};
use blizzard_gen::{Mix, Outcome};

use super::*;

fn diagnosis_of(program: impl Fn(&Case) -> Outcome + Sync) -> Diagnosis {
    let subject = |input: &str| {
        let case: Case = input.parse().unwrap();
        assert!(case.check_official().is_ok());
        match program(&case) {
            Outcome::Score(score) => Run::printing(score),
            Outcome::Crash => Run { ending: Ending::Exited(1), ..Run::default() },
        }
    };
    let generated = (0..100_000).map(|index| Mix::Small.case(1, index));
    let mut cases = witnesses().into_iter().chain(generated);
    let failure = cases.find(|case| program(case) != Outcome::Score(right(case))).unwrap();
    let log = Log::new(&subject);
    let bug = Counterexample::of(log.judge(&failure).unwrap());
    diagnose(&log, &bug, &Plan::new(Scoring::Off, 1), &Unattended).unwrap().unwrap()
}

/// The names found for `program`, each with whether it is only close.
fn findings(program: impl Fn(&Case) -> Outcome + Sync) -> Vec<(&'static str, bool)> {
    let mistakes = diagnosis_of(program).mistakes.into_iter();
    mistakes.map(|named| (named.mistake.name(), named.is_only_close())).collect()
}

/// A program with the bugs of these names.
fn with(names: &[&str]) -> impl Fn(&Case) -> Outcome + Sync + use<> {
    let theory = Theory { models: names.iter().map(|name| fault::named(name)).collect() };
    move |case| theory.run(case).unwrap()
}

fn right(case: &Case) -> u64 {
    blizzard_reference::answer(case)
}

#[test]
fn each_mistake_is_named_alone_and_exactly() {
    for mistake in Mistake::all() {
        let Diagnosis { mistakes, misreadings, unexplained, .. } =
            diagnosis_of(|case| mistake.run(case));
        let [NamedMistake { mistake: named, form: None, predicted, confirmed, own_example: None }] =
            mistakes[..]
        else {
            panic!("{}: {mistakes:?}", mistake.name());
        };
        assert_eq!((named, confirmed, unexplained), (mistake, predicted, 0));
        assert!(confirmed >= 6 && misreadings.is_empty(), "{}", mistake.name());
    }
}

#[test]
fn each_misreading_is_told_and_is_no_mistake() {
    for fault in fault::all() {
        if let Kind::Misreading(misreading) = fault.kind {
            let diagnosis = diagnosis_of(with(&[fault.name]));
            assert_eq!(diagnosis.misreadings, [misreading], "{}", fault.name);
            assert!(diagnosis.theory.names().eq([misreading.id]));
            assert_eq!((diagnosis.mistakes.len(), diagnosis.unexplained), (0, 0), "{}", fault.name);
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
        ("single-marble-lost-after-ice", "single-marble"),
        ("no-capacity", "capacity-over"),
        ("last-group-twice", "last-group-dropped"),
        ("missed-tail-keeps-its-size", "tail-run-missed"),
    ] {
        assert_eq!(findings(with(&[form])), [(mistake, true)], "{form}");
    }
}

#[test]
fn the_theory_plays_the_very_form_that_was_fitted() {
    let form = with(&["stale-tail-of-one"]);
    let theory = diagnosis_of(&form).theory;
    assert!(theory.names().eq(["stale-tail"]));
    for case in (0..2_000).map(|index| Mix::Small.case(2, index)) {
        assert_eq!(theory.run(&case), Some(form(&case)));
    }
}

#[test]
fn two_mistakes_at_once_are_both_named() {
    let in_waves = ["adjacent-blast", "tail-run-missed", "single-wave", "ice-scored"];
    let in_regrouping = ["stale-tail", "empty-crash", "empty-phantom", "capacity-over"];
    for (first, second) in in_waves.into_iter().flat_map(|a| in_regrouping.map(|b| (a, b))) {
        let mut names: Vec<_> = findings(with(&[first, second])).iter().map(|f| f.0).collect();
        names.sort_by_key(|&name| name != first);
        assert_eq!(names, [first, second]);
    }
}

#[test]
fn a_mistake_is_named_beside_a_rarer_unknown_fault() {
    let program = |case: &Case| match with(&["stale-tail"])(case) {
        Outcome::Score(score) if case.spells().len() == 7 => Outcome::Score(score + 1),
        outcome => outcome,
    };
    assert_eq!(findings(program).iter().map(|found| found.0).collect::<Vec<_>>(), ["stale-tail"]);
}

/// A program with the bugs of these names, and one that has no model: after a spell of one wave, it
/// gains a marble in the middle of its line.
fn harmed(names: &[&str]) -> impl Fn(&Case) -> Outcome + Sync + use<> {
    let theory = Theory { models: names.iter().map(|name| fault::named(name)).collect() };
    move |case| {
        let (mut board, mut total) = (case.board().clone(), 0);
        for &spell in case.spells() {
            let (mut waves, mut end) = (0, None);
            theory.play(&board).cast_watched(spell, |step, line, score| match step {
                blizzard_reference::Phase::Wave => waves += 1,
                blizzard_reference::Phase::Regroup => end = Some((line.to_vec(), score)),
                _ => {}
            });
            let Some((mut line, score)) = end else { return Outcome::Crash };
            if waves == 1 {
                line.insert(line.len() / 2, 2);
                line.truncate(board.capacity());
            }
            (board, total) = (Board::from_line(board.size(), &line).unwrap(), total + score);
        }
        Outcome::Score(total)
    }
}

#[test]
fn a_mistake_is_named_beside_an_unknown_bug_which_alone_gets_no_name() {
    assert_eq!(findings(harmed(&[])), []);
    for name in ["stale-tail", "adjacent-blast", "tail-run-missed", "empty-crash"] {
        let diagnosis = diagnosis_of(harmed(&[name]));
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
    let programs: [fn(&Case) -> Outcome; 10] = [
        |_| Outcome::Crash,
        |case| Outcome::Score(right(case) + 1),
        |case| Outcome::Score(right(case) % 32),
        |case| Outcome::Score(if case.board().size() == 3 { 0 } else { right(case) }),
        |case| if case.board().size() == 3 { Outcome::Crash } else { Outcome::Score(right(case)) },
        |case| if right(case) == 0 { Outcome::Crash } else { Outcome::Score(right(case)) },
        |case| edited(case, |spells| _ = spells.pop()),
        |case| edited(case, |spells| spells.truncate(1)),
        |case| edited(case, |spells| spells.iter_mut().for_each(|spell| spell.distance = 1)),
        |case| {
            edited(case, |spells| {
                let up = spells.iter_mut().filter(|spell| spell.direction == Direction::Up);
                up.for_each(|spell| spell.direction = Direction::Down);
            })
        },
    ];
    for (index, program) in programs.into_iter().enumerate() {
        let Diagnosis { mistakes, misreadings, .. } = diagnosis_of(program);
        assert!(
            mistakes.is_empty() && misreadings.is_empty(),
            "{index}: {mistakes:?} {misreadings:?}"
        );
    }
    for name in [
        "ice-on-nothing",
        "first-cell",
        "first-marble-stays",
        "two-waves-at-most",
        "full-board-crashes",
    ] {
        assert_eq!(findings(with(&[name])), [], "{name}");
    }
}

#[test]
fn too_few_runs_name_nothing() {
    let mistake = Mistake::named("ice-scored").unwrap();
    let trial = |case: &Case| Trial::new(case, Run::printing(mistake.run(case)).into());
    let failures: Vec<_> = witnesses().iter().map(trial).filter(Trial::failed).collect();
    assert!(Diagnosis::of(failures[..3].to_vec()).mistakes.is_empty());
    assert_eq!(Diagnosis::of(failures).mistakes[0].mistake, mistake);
}
