//! Compiling a source with its language's tools.

use std::fs;
use std::path::PathBuf;

use blizzard_messages::{Message, message};

use crate::language::Spec;
use crate::launcher::Launcher;
use crate::limits::stack_size;
use crate::source::Source;
use crate::task::Task;
use crate::toolchain::Tools;
use crate::{Ending, Error, Limits, Program, Run, RunOptions, shortage};
use blizzard_run::MIB;

/// A language and its tools here.
#[derive(Clone, Debug)]
pub(crate) struct Builder {
    pub(crate) spec: Spec,
    pub(crate) tools: Tools,
    pub(crate) confined: bool,
}

/// Why a source does not compile.
#[derive(Clone, Debug)]
pub struct Refusal {
    /// In our words, where the compiler's are missing or would leave a learner lost.
    pub cause: Option<Message>,
    /// In the compiler's.
    pub complaint: String,
}

/// Where a source was compiled.
#[derive(Debug)]
pub(crate) struct BuildFolder {
    pub(crate) path: PathBuf,
    saved_as: String,
    /// What the user calls the file.
    pub(crate) file_name: String,
    pub(crate) text: String,
    /// The compiler's launcher stays, because the folder goes when it does.
    launcher: Launcher,
}

/// What stands for each placeholder in a command.
struct Placeholders(Vec<(&'static str, String)>);

impl Builder {
    /// The program, or why the source is refused.
    pub(crate) fn compile(
        &self,
        file_name: &str,
        text: &str,
        limits: Limits,
    ) -> Result<Result<Program, Refusal>, Error> {
        let Self { spec, confined, .. } = self;
        let source = (spec.prepare)(text);
        let mut folder = BuildFolder::new(file_name, *confined)?;
        spec.files.iter().try_for_each(|(name, file)| folder.write(name, file))?;
        let compiler_limits = crate::limits::for_compiler(spec.compile_time);
        let mut complaints = Vec::new();
        for choice @ (extension, dialect) in spec.dialects {
            folder.saved_as = format!("{}.{extension}", source.stem);
            folder.write(&folder.saved_as, &source.text)?;
            let values = self.placeholders(&source, &folder, dialect, &limits);
            match self.run_compiler(&mut folder, &values, compiler_limits)? {
                None => {
                    folder.text = text.to_owned();
                    let dialects = std::slice::from_ref(choice);
                    let builder = Self { spec: Spec { dialects, ..*spec }, ..self.clone() };
                    return Ok(Ok(builder.program(&source, folder, &values, limits)?));
                }
                Some(Run { ending: Ending::Exited(_), stderr, .. }) => {
                    complaints.push(folder.in_users_terms(&stderr));
                }
                Some(run) => {
                    let cause = run.cause().map(|it| message!("build-compiler-stopped", deed = it));
                    return Ok(Err(Refusal { cause, complaint: String::new() }));
                }
            }
        }
        // The dialect that was meant finds the least to complain of.
        let fewest = complaints.into_iter().min_by_key(|text| text.matches("error").count());
        let complaint = fewest.unwrap_or_default();
        Ok(Err(Refusal { cause: (spec.explain)(&complaint), complaint }))
    }

    /// Fails if the tools cannot even build and run the language's empty program.
    pub(crate) fn check(&self) -> Result<(), Error> {
        let Some(message) = self.try_empty_program()? else { return Ok(()) };
        // That program is ours, so it needs no confining.
        let unconfined = Self { confined: false, ..self.clone() };
        if self.confined && unconfined.try_empty_program()?.is_none() {
            return Err(Error::Confined { tool: self.spec.commands[0].to_owned(), message });
        }
        Err(self.spec.broken(message))
    }

    /// What went wrong, if anything.
    fn try_empty_program(&self) -> Result<Option<String>, Error> {
        let limits = Limits { cpu_time: self.spec.compile_time, ..Limits::default() };
        let run = match self.compile("empty", self.spec.empty_program, limits)? {
            Ok(program) => program.run_cold(b"", &RunOptions::default())?,
            Err(refusal) => return Ok(Some(refusal.message().to_string())),
        };
        Ok(run.cause().map(|cause| format!("{}{}({cause})", run.printed(), run.stderr)))
    }

    /// The run of the first command that fails.
    fn run_compiler(
        &self,
        folder: &mut BuildFolder,
        values: &Placeholders,
        limits: Limits,
    ) -> Result<Option<Run>, Error> {
        let compiler = match self.spec.is_compiled_by_interpreter {
            true => &self.tools.interpreter,
            false => self.tools.compiler.as_ref().ok_or_else(|| self.spec.missing())?,
        };
        for command in self.spec.compile.split(" && ") {
            let task = Task::of_tool(compiler, limits).using(&self.tools.interpreter);
            folder.launcher.load(&Task { keeps_files: true, ..task.with(values.fill(command)) })?;
            let run = folder.launcher.run(b"", limits.cpu_time, &[])?;
            if run.ending != Ending::Exited(0) {
                shortage::rule_out(&run, &limits)?;
                return Ok(Some(run));
            }
        }
        Ok(None)
    }

    fn program(
        &self,
        source: &Source,
        folder: BuildFolder,
        values: &Placeholders,
        limits: Limits,
    ) -> Result<Program, Error> {
        let interpreted =
            |command| Task::of_tool(&self.tools.interpreter, limits).with(values.fill(command));
        let cold = match self.spec.run {
            Some(command) => interpreted(command),
            None => Task::of_file(&folder.launcher.make_executable("program")?, limits)
                .reading(&self.tools.interpreter.needs),
        };
        let warm = self.spec.warm.filter(|warm| warm.suits(&source.text));
        warm.iter()
            .flat_map(|warm| warm.host)
            .try_for_each(|(name, file)| folder.write(name, file))?;
        let warm = warm.map(|warm| interpreted(warm.run).reading([&folder.path]));
        let is_static = self.tools.links_statically && self.spec.compile.contains("{static}");
        let cold = Task { may_inspect_itself: !is_static, ..cold.reading([&folder.path]) };
        Ok(Program::new(cold, self.confined, Some(self.clone())).built_in(folder, warm))
    }

    fn placeholders(
        &self,
        source: &Source,
        folder: &BuildFolder,
        dialect: &str,
        limits: &Limits,
    ) -> Placeholders {
        let memory = limits.memory / MIB;
        Placeholders(vec![
            ("{source}", folder.saved_as.clone()),
            ("{dialect}", dialect.to_owned()),
            ("{static}", if self.tools.links_statically { "-static" } else { "" }.to_owned()),
            ("{main}", source.main.clone()),
            ("{memory}", memory.max(8).to_string()),
            ("{young}", (memory / 8).clamp(1, 32).to_string()),
            // A runtime that counts on more stack than there is crashes where it should complain.
            ("{stack}", ((stack_size() / 8 * 7).min(64 * MIB) >> 10).to_string()),
            ("{folder}", folder.path.display().to_string()),
        ])
    }
}

impl Refusal {
    /// The cause, and below it the complaint.
    pub fn message(self) -> Message {
        match (self.cause, self.complaint) {
            (None, complaint) => Message::verbatim(complaint),
            (Some(cause), complaint) if complaint.is_empty() => cause,
            (Some(cause), words) => message!("build-explained", cause = cause, words = words),
        }
    }
}

impl BuildFolder {
    fn new(file_name: &str, confined: bool) -> Result<Self, Error> {
        let launcher = Launcher::start(confined)?;
        let (path, file_name) = (launcher.scratch(), file_name.to_owned());
        Ok(Self { path, saved_as: String::new(), file_name, text: String::new(), launcher })
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> Result<(), Error> {
        let path = self.path.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.path))?;
        Ok(fs::write(path, content)?)
    }

    /// `message`, naming the user's file where it named our copy.
    pub(crate) fn in_users_terms(&self, message: &str) -> String {
        let folder = format!("{}/", self.path.display());
        message.replace(&folder, "").replace(&self.saved_as, &self.file_name)
    }
}

impl Placeholders {
    fn fill(&self, command: &str) -> impl Iterator<Item = String> {
        let fill = |word: &str| {
            self.0.iter().fold(word.to_owned(), |word, (name, value)| word.replace(name, value))
        };
        command.split_whitespace().map(fill).filter(|word| !word.is_empty())
    }
}
