//! Other builds of a program, which tell what it does as it runs.
//!
//! The instruments' own sources are in `assets/watch`. Each watcher and profiler follows the main
//! file alone, and appends its trace to the file that the variable `BLIZZARD_TRACE` names. A watcher
//! does so when the program ends. A profiler does so at each sample, so the launcher can stop it
//! like any run that is out of time.

mod native;
mod specs;

use std::time::Duration;

use blizzard_messages::{Message, message};
use blizzard_run::{Ending, Instrument, Limit, Limits, MIB, Run};

use crate::build::{Builder, Refusal};
use crate::executable::Executable;
use crate::limits::TRACE;

/// A watcher ends a run by counting its steps, long before this.
const CPU_TIME: Duration = Duration::from_secs(20);
/// For a trace, a compiler or a sanitizer's shadow.
const MORE_MEMORY: u64 = 1 << 30;
/// Of a compiler's complaint about an instrumented source.
const LINES_SHOWN: usize = 6;

/// A builder that adds `instrument`, if the language has it.
pub(crate) fn added(instrument: Instrument, builder: &Builder) -> Option<Builder> {
    specs::with(instrument, builder.language, &builder.spec).map(|spec| builder.with(spec))
}

/// What an instrumented run may use, where a plain one has `usual`.
pub(crate) fn limits(usual: &Limits) -> Limits {
    Limits {
        cpu_time: usual.cpu_time.max(CPU_TIME),
        memory: usual.memory.saturating_add(MORE_MEMORY),
        // The kernel holds the trace to this too.
        files: usual.files.max(TRACE),
        ..*usual
    }
}

pub(crate) fn refused(mut refusal: Refusal) -> Message {
    refusal.complaint = refusal.complaint.split_inclusive('\n').take(LINES_SHOWN).collect();
    message!("instrument-refused", words = refusal.message())
}

/// Gives the instrument in machine code what it must know of that code.
pub(crate) fn finish_build(builder: &Builder, executable: &Executable) -> Result<(), Message> {
    let is_native = builder.spec.writes_trace && builder.spec.run.is_none();
    executable.folder().filter(|_| is_native).map_or(Ok(()), native::write_plan)
}

/// `run` with its trace complete, or why it has none to go by.
pub(crate) fn conclude(instrument: Instrument, mut run: Run) -> Result<Run, Message> {
    if run.trace.len() as u64 > TRACE {
        return Err(message!("instrument-trace-too-long", mib = TRACE / MIB));
    }
    let must_have_trace = match instrument {
        Instrument::Watcher => true,
        // A short run may end before the first sample.
        Instrument::Profiler => matches!(run.ending, Ending::Exceeded(_)),
        Instrument::Sanitizers => return Ok(run),
    };
    if must_have_trace && run.trace.is_empty() {
        let cut_short = |ending| message!("instrument-cut-short", ending = ending);
        return Err(run.cause().map_or_else(|| message!("instrument-bypassed"), cut_short));
    }
    if instrument == Instrument::Profiler && run.ending == Ending::Exceeded(Limit::CpuTime) {
        run.trace.push_str("!\n");
    }
    Ok(run)
}
