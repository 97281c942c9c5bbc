//! Finding compilers and interpreters.
//!
//! What PATH holds is often a version manager's shim, which needs the user's home and environment.
//! So the real program is asked where it lives before anything is confined.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::Error;

/// How to find a language's tools.
pub(crate) struct Toolchain {
    /// The commands to look for, best first.
    pub(crate) names: &'static [&'static str],
    install: &'static str,
    kind: Kind,
}

enum Kind {
    /// Links statically, which starts three times as fast, where it has these libraries.
    Gcc {
        static_libraries: &'static [&'static str],
    },
    /// Prints its own path when given these arguments.
    Interpreter {
        question: &'static [&'static str],
    },
    Jdk,
    Rustc,
}

const WHERE_IS_PYTHON: Kind = Kind::Interpreter {
    question: &["-I", "-X", "utf8", "-c", "import sys; print(sys.executable)"],
};

pub(crate) const C: Toolchain = Toolchain {
    names: &["gcc", "clang", "cc"],
    install: "a C compiler (Debian, Ubuntu: apt install gcc)",
    kind: Kind::Gcc { static_libraries: &["libc.a", "libm.a"] },
};
pub(crate) const CPP: Toolchain = Toolchain {
    names: &["g++", "clang++", "c++"],
    install: "a C++ compiler (Debian, Ubuntu: apt install g++)",
    kind: Kind::Gcc { static_libraries: &["libc.a", "libm.a", "libstdc++.a"] },
};
pub(crate) const JAVA: Toolchain = Toolchain {
    names: &["javac", "java"],
    install: "a JDK (Debian, Ubuntu: apt install default-jdk-headless)",
    kind: Kind::Jdk,
};
pub(crate) const PYTHON: Toolchain = Toolchain {
    names: &["python3", "python"],
    install: "Python 3 (Debian, Ubuntu: apt install python3)",
    kind: WHERE_IS_PYTHON,
};
pub(crate) const PYPY: Toolchain = Toolchain {
    names: &["pypy3", "pypy"],
    install: "PyPy (Debian, Ubuntu: apt install pypy3)",
    kind: WHERE_IS_PYTHON,
};
pub(crate) const NODE: Toolchain = Toolchain {
    names: &["node", "nodejs"],
    install: "Node.js (Debian, Ubuntu: apt install nodejs)",
    kind: Kind::Interpreter { question: &["--print", "process.execPath"] },
};
pub(crate) const RUST: Toolchain = Toolchain {
    names: &["rustc"],
    install: "Rust with rustup, and a C compiler to link with",
    kind: Kind::Rustc,
};

/// A toolchain as it is installed here.
#[derive(Clone, Debug)]
pub(crate) struct Tools {
    /// `None` for a Java runtime without the JDK.
    pub(crate) compiler: Option<Tool>,
    pub(crate) links_statically: bool,
    pub(crate) interpreter: Tool,
}

/// Installed software.
#[derive(Clone, Debug)]
pub(crate) struct Tool {
    pub(crate) executable: PathBuf,
}

impl Toolchain {
    pub(crate) fn locate(&self) -> Result<Tools, Error> {
        let found = self.names.iter().flat_map(which::which_all).flatten();
        let mut working = found.filter_map(|path| self.resolve(&std::path::absolute(path).ok()?));
        working.next().ok_or_else(|| self.missing())
    }

    pub(crate) fn missing(&self) -> Error {
        Error::MissingTool { tool: self.names[0], install: self.install }
    }

    pub(crate) fn broken(&self, message: String) -> Error {
        Error::BrokenTool { tool: self.names[0], install: self.install, message }
    }

    /// The tools behind a command on PATH, or `None` if it is a shim with nothing behind it.
    fn resolve(&self, command: &Path) -> Option<Tools> {
        match self.kind {
            Kind::Gcc { static_libraries } => {
                // A compiler cache would want to write in the user's home.
                command.canonicalize().ok().filter(|real| !real.ends_with("ccache"))?;
                let has = |library: &&str| {
                    let path = ask(command, &[&format!("-print-file-name={library}")]);
                    path.is_some_and(|path| Path::new(&path).is_absolute())
                };
                let links_statically = static_libraries.iter().all(has);
                Some(Tools { links_statically, ..Tools::single(command.to_owned())? })
            }
            Kind::Interpreter { question } => Tools::single(ask(command, question)?.into()),
            Kind::Rustc => {
                Tools::single(Path::new(&ask(command, &["--print", "sysroot"])?).join("bin/rustc"))
            }
            Kind::Jdk => {
                let home = java_home(&command.canonicalize().ok()?.with_file_name("java"))
                    .or_else(|| java_home(&command.with_file_name("java")))?;
                // Up to Java 8, the runtime is a folder of the JDK.
                let compiler = ["bin/javac", "../bin/javac"].map(|javac| home.join(javac));
                let compiler = compiler.into_iter().find_map(Tool::at);
                Some(Tools { compiler, ..Tools::single(home.join("bin/java"))? })
            }
        }
    }
}

impl Tools {
    fn single(executable: PathBuf) -> Option<Self> {
        let tool = Tool::at(executable)?;
        Some(Self { compiler: Some(tool.clone()), links_statically: false, interpreter: tool })
    }
}

impl Tool {
    fn at(executable: PathBuf) -> Option<Self> {
        executable.is_file().then_some(Self { executable })
    }

    /// The software at `executable`, unless that is the user's own: `project/bin/solve` gets no
    /// access to the project, nor `~/bin/solve` to `~/lib`.
    pub(crate) fn installed_at(executable: &Path) -> Option<Self> {
        let is_in_home = executable.ancestors().nth(2) == std::env::home_dir().as_deref();
        let mut on_path = which::which_all(executable.file_name()?).ok()?;
        let executable = on_path.find(|installed| installed == executable && !is_in_home)?;
        Some(Self { executable })
    }

    /// The software around `PREFIX/bin/TOOL`. Never all of PREFIX, which may be the user's home.
    pub(crate) fn installation(&self) -> impl Iterator<Item = PathBuf> {
        const PARTS: [&str; 8] =
            ["bin", "conf", "include", "jre", "lib", "lib64", "libexec", "pyvenv.cfg"];
        let paths = [Some(self.executable.clone()), self.executable.canonicalize().ok()];
        let prefixes = paths.into_iter().flatten().filter_map(|executable| {
            let folder = executable.parent().filter(|folder| folder.ends_with("bin"))?;
            Some(folder.parent()?.to_owned())
        });
        prefixes.flat_map(|prefix| PARTS.map(|part| prefix.join(part)))
    }
}

fn java_home(java: &Path) -> Option<PathBuf> {
    let output = question(java, &["-XshowSettings:properties", "-version"]).output().ok()?;
    let settings = String::from_utf8_lossy(&output.stderr);
    settings.lines().find_map(|line| line.trim().strip_prefix("java.home = ")).map(PathBuf::from)
}

fn ask(command: &Path, arguments: &[&str]) -> Option<String> {
    let output = question(command, arguments).output().ok()?;
    let answer = String::from_utf8(output.stdout).ok().filter(|_| output.status.success())?;
    Some(answer.lines().last()?.to_owned())
}

fn question(command: &Path, arguments: &[&str]) -> Command {
    let mut question = Command::new(command);
    // Shims obey files in the working folder, which may have come with a stranger's program.
    question.args(arguments).current_dir("/").stdin(Stdio::null());
    question
}
