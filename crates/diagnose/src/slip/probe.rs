//! Finding slips by trial: the program is run on a few plain games, under each workaround.

use std::collections::HashSet;
use std::sync::LazyLock;

use blizzard_check::sweep::map_while;
use blizzard_check::{AnswerAt, Log, Trial, Trouble, Verdict, Workaround};
use blizzard_core::Case;
use blizzard_gen::Mix;

use super::{Slip, source};

/// Games of one spell, which most wrong programs get right. Their answers differ and have two digits,
/// so no constant and no cell of a printed board passes for them.
static PROBES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let mut answers = HashSet::new();
    let cases = (0..).map(|index| Mix::Small.case(0, index));
    let is_plain = |case: &Case| {
        let (board, answer) = (case.board(), blizzard_core::solve(case).score());
        let has_room = (board.capacity() / 2..board.capacity()).contains(&board.marbles().len());
        case.spells().len() == 1 && has_room && (10..30).contains(&answer) && answers.insert(answer)
    };
    cases.filter(is_plain).take(8).collect()
});

/// One right answer could be a step counter's luck.
const CONVINCING: usize = 2;

/// How the runtimes say that a file is not there, or out of bounds.
const NO_FILE: [&str; 5] =
    ["No such file", "FileNotFound", "NoSuchFile", "ENOENT", "Permission denied"];

/// What the probes show.
pub(super) enum Probed {
    /// The program works best on these terms, which may be a judge's.
    Works(Workaround),
    /// It has a slip that cannot be worked around.
    Stuck(Slip),
}

pub(super) fn probe(log: &Log<'_>, failure: &Trial) -> Result<Probed, Trouble> {
    let source = log.subject().source().map(|source| source.text);
    // A large case would be slow, and adds little.
    let failed = Some(&failure.case).filter(|case| case.board().size() <= 9);
    let cases: Vec<_> = PROBES.iter().chain(failed).collect();
    let trials = |workaround: &Workaround| {
        let log = log.with(workaround.clone());
        map_while(&cases, || true, |case| log.quick(case))
    };
    for feeding in feedings(source) {
        // Only a habit of crashing is forgiven: a rare crash may follow any debug number.
        let crashes =
            trials(&feeding)?.iter().take(PROBES.len()).filter(|it| it.run.crashed()).count();
        let mut best = (CONVINCING - 1, None);
        for workaround in ways_to_read(&feeding, crashes >= CONVINCING) {
            let right = trials(&workaround)?.iter().filter(|trial| !trial.failed()).count();
            if right > best.0 {
                best = (right, Some(workaround));
            }
        }
        if let Some(workaround) = best.1 {
            return Ok(Probed::Works(workaround));
        }
    }

    // Nothing makes it right, so all that is left to go by is how it is wrong.
    let plain = &trials(&Workaround::default())?[..PROBES.len()];
    if !is_deaf(plain) {
        return Ok(by_output(plain));
    }
    for feeding in feedings(source).into_iter().filter(|it| !it.case_count) {
        let fed = trials(&feeding)?;
        if !is_deaf(&fed) || fed[0].run.stderr != plain[0].run.stderr {
            return Ok(Probed::Works(feeding));
        }
    }
    Ok(by_deafness(&plain[0], source))
}

fn feedings(source: Option<&str>) -> Vec<Workaround> {
    let names = match source {
        Some(source) => source::file_names(source).take(3).collect(),
        None => vec!["input.txt".to_owned()],
    };
    let files = [None].into_iter().chain(names.into_iter().map(Some));
    let both = |file: Option<String>| {
        [false, true].map(|case_count| Workaround {
            file: file.clone(),
            case_count,
            ..<_>::default()
        })
    };
    files.flat_map(both).collect()
}

/// The nearest to a judge's first.
fn ways_to_read(feeding: &Workaround, may_forgive: bool) -> impl Iterator<Item = Workaround> {
    [false].into_iter().chain(may_forgive.then_some(true)).flat_map(move |forgives_crash| {
        AnswerAt::ALL.map(|answer_at| Workaround { answer_at, forgives_crash, ..feeding.clone() })
    })
}

/// However it got its input, a program whose answers vary has read it.
fn is_deaf(trials: &[Trial]) -> bool {
    trials.iter().all(|it| !it.run.read_stdin && it.run.stdout == trials[0].run.stdout)
}

fn by_deafness(trial: &Trial, source: Option<&str>) -> Probed {
    let stderr = &trial.run.stderr;
    let missed_a_file = NO_FILE.iter().any(|words| stderr.contains(words))
        && !stderr.contains("error while loading shared libraries");
    // Reading /dev/stdin may leave no trace.
    let may_have_read = source.is_some_and(|source| source.contains("/dev/stdin"));
    let opened_at = source.and_then(source::opening_line);
    if missed_a_file || opened_at.is_some() && !may_have_read {
        Probed::Stuck(Slip::ReadsLocalFile { opened_at })
    } else if trial.verdict == Verdict::WrongAnswer && !may_have_read {
        Probed::Stuck(Slip::IgnoresInput)
    } else {
        Probed::Works(Workaround::default())
    }
}

fn by_output(trials: &[Trial]) -> Probed {
    let always = |sign: fn(&Trial, &str) -> bool| {
        trials.iter().all(|it| it.verdict == Verdict::WrongAnswer && sign(it, &it.run.printed()))
    };
    if always(|trial, output| trial.run.wrote_files && output.is_empty()) {
        Probed::Stuck(Slip::WritesLocalFile)
    } else if always(|_, output| AnswerAt::Labelled.find(output).is_some()) {
        Probed::Works(Workaround { answer_at: AnswerAt::Labelled, ..Workaround::default() })
    } else if always(|_, output| {
        AnswerAt::Whole.find(output).is_none() && AnswerAt::First.find(output).is_some()
    }) {
        Probed::Stuck(Slip::ExtraOutput)
    } else {
        Probed::Works(Workaround::default())
    }
}
