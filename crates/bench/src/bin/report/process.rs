//! A program as a contender: a new process for each case, with its answer checked.

use std::ffi::OsStr;
use std::time::Duration;

use anyhow::{bail, ensure};
use blizzard_bench::Workload;
use blizzard_messages::text::{clipped, harmless};
use blizzard_runner::{Build, Limits, Program, Runner, Submission};

use crate::rounds::Contender;

/// Far more than a judge allows, since a slow program's time is still worth knowing.
const TIME_LIMIT: Duration = Duration::from_secs(20);

pub(crate) struct Process {
    program: Box<Program>,
    pooled: Option<Workload>,
    pool: Vec<(String, u64)>,
}

impl Process {
    /// Takes whatever `judge grade` does: a source, an executable or a command.
    pub(crate) fn build(runner: &Runner, name: &OsStr) -> anyhow::Result<Self> {
        let limits = Limits { cpu_time: TIME_LIMIT, ..Limits::default() };
        match runner.build(&Submission::identify(name)?, limits)? {
            Build::Ready(program) => Ok(Self { program, pooled: None, pool: Vec::new() }),
            Build::Refused(refusal) => {
                bail!("{} does not compile:\n{}", name.display(), refusal.message())
            }
        }
    }
}

impl Contender for Process {
    fn time(&mut self, workload: Workload, first: usize, count: usize) -> anyhow::Result<f64> {
        if self.pooled.replace(workload) != Some(workload) {
            self.pool = workload.pool();
        }
        let mut total = Duration::ZERO;
        for seed in (first..first + count).map(|turn| turn % self.pool.len()) {
            let (text, answer) = &self.pool[seed];
            let run = self.program.run(text.as_bytes())?;
            if let Some(cause) = run.cause() {
                bail!("{cause}");
            }
            let printed = String::from_utf8_lossy(&run.stdout);
            let shown = harmless(clipped(printed.trim(), 20));
            ensure!(printed.trim() == answer.to_string(), "printed {shown:?} for {answer}");
            total += run.cpu_time;
        }
        // A clock with coarse ticks can say that a run took no time.
        Ok(total.max(Duration::from_micros(100)).as_nanos() as f64)
    }
}
