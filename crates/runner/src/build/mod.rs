//! Compiling sources with their language's tools.

mod placeholders;
mod refusal;

use std::path::Path;
use std::time::Duration;

use blizzard_run::{Ending, Limits, Run, RunOptions};
use placeholders::Placeholders;
pub use refusal::Refusal;

use crate::error::Error;
use crate::executable::Executable;
use crate::folder::BuildFolder;
use crate::language::{Language, Spec};
use crate::source::{SourceFile, Sources};
use crate::task::Task;
use crate::toolchain::Tools;
use crate::{limits, shortage};

/// A language and its tools here.
#[derive(Clone, Debug)]
pub(crate) struct Builder {
    pub(crate) language: Language,
    /// The language's own, unless a dialect has been settled or an instrument added.
    pub(crate) spec: Spec,
    pub(crate) tools: Tools,
    confined: bool,
}

impl Builder {
    /// With the first of the language's toolchains on PATH that works.
    pub(crate) fn on_path(language: Language, confined: bool) -> Result<Self, Error> {
        let mut first_failure = None;
        for command in language.spec().commands.iter().flat_map(which::which_all).flatten() {
            match Self::behind(&std::path::absolute(command)?, language, confined) {
                Ok(builder) => return Ok(builder),
                Err(error) => first_failure = first_failure.or(Some(error)),
            }
        }
        Err(first_failure.unwrap_or_else(|| missing(language.spec())))
    }

    /// With the toolchain that `command` belongs to.
    pub(crate) fn behind(
        command: &Path,
        language: Language,
        confined: bool,
    ) -> Result<Self, Error> {
        let spec = *language.spec();
        let tools = (spec.resolve)(command).map_err(|words| broken(&spec, words))?;
        Ok(Self { language, spec, tools, confined })
    }

    pub(crate) fn with(&self, spec: Spec) -> Self {
        Self { spec, ..self.clone() }
    }

    /// What `sources` compile to, and a builder for just the dialect that took them.
    pub(crate) fn compile(
        &self,
        sources: &Sources,
        limits: Limits,
    ) -> Result<Result<(Executable, Self), Refusal>, Error> {
        let spec = &self.spec;
        let mut folder = BuildFolder::new(self.confined)?;
        spec.files.iter().try_for_each(|(name, file)| folder.write(name, file))?;
        let save = |file: &SourceFile| folder.save(file, &(spec.prepare)(file.text()));
        sources.imported.iter().try_for_each(|file| save(file).map(drop))?;
        let linked = sources.linked.iter().map(save).collect::<Result<Vec<_>, _>>()?;
        let main = (spec.prepare)(sources.main.text());
        let values = Placeholders::of_limits(&limits)
            .with("{folder}", [folder.path().display()])
            .with("{static}", self.tools.links_statically.then_some("-static"))
            .with("{main}", [&main.main])
            .with("{linked}", linked)
            .with("{imports}", sources.imported.iter().map(BuildFolder::folder_of));

        let mut complaints = Vec::new();
        for choice @ (extension, dialect) in spec.dialects {
            folder.save_main(&sources.main, &main, extension)?;
            if let Some((name, text)) = spec.manifest {
                folder.write(name, text.replace("{dialect}", dialect))?;
            }
            let values =
                values.clone().with("{dialect}", [dialect]).with("{source}", [folder.main()]);
            match self.run_compiler(&mut folder, &values)? {
                None => {
                    let executable = self.executable(sources, folder, &values, limits)?;
                    let dialects = std::slice::from_ref(choice);
                    return Ok(Ok((executable, self.with(Spec { dialects, ..*spec }))));
                }
                Some(Run { ending: Ending::Exited(_), stderr, .. }) => {
                    complaints.push(folder.in_users_terms(&stderr));
                }
                Some(run) => return Ok(Err(Refusal::of_stopped(&run))),
            }
        }
        Ok(Err(Refusal::of_complaints(complaints, spec)))
    }

    /// Fails if the tools cannot even build and run the language's empty program.
    pub(crate) fn check(&self) -> Result<(), Error> {
        let Some(message) = self.try_empty_program()? else { return Ok(()) };
        // That program is ours, so it needs no confining.
        let unconfined = Self { confined: false, ..self.clone() };
        if self.confined && unconfined.try_empty_program()?.is_none() {
            return Err(Error::Confined { tool: self.spec.commands[0].to_owned(), message });
        }
        Err(broken(&self.spec, message))
    }

    /// What went wrong, if anything.
    fn try_empty_program(&self) -> Result<Option<String>, Error> {
        let limits = Limits { cpu_time: self.spec.compile_time, ..Limits::default() };
        let empty = SourceFile::new("empty", self.spec.empty_program.as_bytes());
        let run = match self.compile(&Sources::gather(&empty, &[]), limits)? {
            Ok((executable, _)) => executable.run(b"", &RunOptions::default(), Duration::ZERO)?,
            Err(refusal) => return Ok(Some(refusal.message().to_string())),
        };
        Ok(run.cause().map(|cause| format!("{}{}({cause})", run.printed(), run.stderr)))
    }

    /// The run of the first command that fails.
    fn run_compiler(
        &self,
        folder: &mut BuildFolder,
        values: &Placeholders,
    ) -> Result<Option<Run>, Error> {
        let limits = limits::for_compiler(self.spec.compile_time);
        let compiler = match self.spec.is_compiled_by_interpreter {
            true => &self.tools.interpreter,
            false => self.tools.compiler.as_ref().ok_or_else(|| missing(&self.spec))?,
        };
        for command in self.spec.compile.split(" && ") {
            let task = Task::of_tool(compiler, limits).using(&self.tools.interpreter);
            let run = folder.run(task.with(values.fill(command)))?;
            if run.ending != Ending::Exited(0) {
                Error::rule_out_shortage(&run, &limits)?;
                return Ok(Some(Run { limits, ..run }));
            }
        }
        Ok(None)
    }

    fn executable(
        &self,
        sources: &Sources,
        folder: BuildFolder,
        values: &Placeholders,
        limits: Limits,
    ) -> Result<Executable, Error> {
        let Self { spec, tools, .. } = self;
        let interpreted =
            |command| Task::of_tool(&tools.interpreter, limits).with(values.fill(command));
        let cold = match spec.run {
            Some(command) => interpreted(command),
            None => Task::of_file(&folder.program()?, limits).reading(&tools.interpreter.needs),
        };
        let cold = Task {
            may_inspect_itself: !(tools.links_statically && spec.compile.contains("{static}")),
            writes_trace: spec.writes_trace,
            ..cold.reading([folder.path()])
        };
        let warm = spec.warm.filter(|warm| sources.all().all(|file| warm.suits(file.text())));
        for (name, file) in warm.iter().flat_map(|warm| warm.host) {
            folder.write(name, file)?;
        }
        let warm = warm.map(|warm| interpreted(warm.run).reading([folder.path()]));
        Ok(Executable::of_build(folder, cold, warm, self.confined))
    }
}

fn missing(spec: &Spec) -> Error {
    Error::MissingTool { tool: spec.commands[0], install: spec.install }
}

/// The error for tools that fail whatever the source is, saying `message`.
fn broken(spec: &Spec, message: String) -> Error {
    match shortage::in_words(&message, &Limits::default()).or_else(shortage::low_ceiling) {
        Some(cause) => Error::Shortage(cause),
        None => Error::BrokenTool { tool: spec.commands[0], install: spec.install, message },
    }
}
