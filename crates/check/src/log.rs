//! The one log of a program's runs. Every stage asks it, so no run is made twice.
//!
//! Which runs it holds depends on the threads. So it answers questions, and is never listed.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use blizzard_core::Case;
use blizzard_run::{Run, RunOptions};

use crate::{Subject, Trial, Trouble, Verdict, Workaround};

/// Several times the runs of a whole report. A longer search keeps no more.
const CAPACITY: usize = 8192;
/// So many bytes are kept from each end of a run's output: a few of the largest boards.
const OUTPUT_KEPT: usize = 16 << 10;

/// A program, and what it has done so far. Clones share their runs.
#[derive(Clone)]
pub struct Log<'a> {
    subject: &'a dyn Subject,
    workaround: Workaround,
    allows_quick_runs: bool,
    /// By a hash of what the program was given, since a case can take megabytes.
    entries: Arc<Mutex<HashMap<u64, Entry>>>,
}

#[derive(Clone)]
struct Entry {
    run: Arc<Run>,
    /// Whether a judge's run would have been no different.
    is_exact: bool,
}

impl<'a> Log<'a> {
    /// An empty log.
    pub fn new(subject: &'a dyn Subject) -> Self {
        let (workaround, entries) = Default::default();
        Self { subject, workaround, allows_quick_runs: true, entries }
    }

    /// The program.
    pub fn subject(&self) -> &'a dyn Subject {
        self.subject
    }

    /// How the program is given its input, and where its answer is sought.
    pub fn workaround(&self) -> &Workaround {
        &self.workaround
    }

    /// The same log, for the program as it is with `workaround`.
    pub fn with(&self, workaround: Workaround) -> Self {
        Self { workaround, ..self.clone() }
    }

    /// The same log, for a program that acts otherwise in a quick run.
    pub fn without_quick_runs(&self) -> Self {
        Self { allows_quick_runs: false, ..self.clone() }
    }

    /// A run as a judge makes it.
    pub fn judge(&self, case: &Case) -> Result<Trial, Trouble> {
        self.recall(case, RunOptions::default())
    }

    /// A run in a warm runtime, with a time limit that suits `case`. Its failure is no verdict yet.
    pub fn quick(&self, case: &Case) -> Result<Trial, Trouble> {
        self.recall(case, self.quick_options(case))
    }

    /// A quick run, and if that fails a judge's.
    pub fn confirmed(&self, case: &Case) -> Result<Trial, Trouble> {
        let quick = self.quick(case)?;
        if quick.failed() { self.judge(case) } else { Ok(quick) }
    }

    /// One more quick run, to see whether the program always does the same.
    pub fn repeat(&self, case: &Case) -> Result<Trial, Trouble> {
        self.unlogged(case, self.quick_options(case))
    }

    /// A run that answers another question, such as one with an instrument.
    pub fn unlogged(&self, case: &Case, options: RunOptions<'_>) -> Result<Trial, Trouble> {
        Ok(self.trial(case, self.run(case, options)?))
    }

    fn quick_options(&self, case: &Case) -> RunOptions<'static> {
        let is_quick = self.allows_quick_runs && !is_heavy(case);
        let patience = is_quick.then(|| patience(case));
        RunOptions { patience, may_be_warm: is_quick, ..RunOptions::default() }
    }

    fn recall(&self, case: &Case, options: RunOptions<'_>) -> Result<Trial, Trouble> {
        let given = (case, &self.workaround.file, self.workaround.case_count);
        let key = BuildHasherDefault::<DefaultHasher>::default().hash_one(given);
        let is_quick = options.patience.is_some();
        let known = self.entries().get(&key).filter(|entry| entry.is_exact || is_quick).cloned();
        if let Some(entry) = known {
            return Ok(self.trial(case, entry.run));
        }
        let run = self.run(case, options)?;
        let trial = self.trial(case, Arc::clone(&run));
        let is_exact = !is_quick || !run.was_warm && trial.verdict != Verdict::TimeLimit;
        let mut entries = self.entries();
        if entries.len() < CAPACITY || trial.failed() && is_exact {
            entries.insert(key, Entry { run, is_exact });
        }
        Ok(trial)
    }

    fn run(&self, case: &Case, options: RunOptions<'_>) -> Result<Arc<Run>, Trouble> {
        let input = self.workaround.input(case);
        let mut files = options.files.to_vec();
        files.extend(self.workaround.file.as_deref().map(|name| (name, &*input)));
        let run = self.subject.run(&input, &RunOptions { files: &files, ..options })?;
        let stdout = match run.stdout.trim_ascii() {
            all if all.len() <= 2 * OUTPUT_KEPT => all.to_vec(),
            all => [&all[..OUTPUT_KEPT], &all[all.len() - OUTPUT_KEPT..]].join("\n…\n".as_bytes()),
        };
        Ok(Arc::new(Run { stdout, ..run }))
    }

    fn trial(&self, case: &Case, run: Arc<Run>) -> Trial {
        Trial::new(case, self.workaround.apply(run))
    }

    fn entries(&self) -> MutexGuard<'_, HashMap<u64, Entry>> {
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Several times what a slow Python solution needs for `case`: a pass over the board for each spell,
/// and for each wave of the deepest chain that fits.
pub fn patience(case: &Case) -> Duration {
    let cells = case.board().capacity() as u64;
    let passes = case.spells().len() as u64 + cells / 4;
    Duration::from_millis(100) + Duration::from_micros(20 * cells * passes)
}

/// Whether a program may run out of time on `case` without being stuck.
pub fn is_heavy(case: &Case) -> bool {
    patience(case) >= Duration::from_secs(1)
}
