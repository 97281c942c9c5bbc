//! The language in which a run speaks, and the help in that language.

use std::env;
use std::io::{self, IsTerminal};
use std::sync::LazyLock;

use blizzard_messages::Lang;
use clap::builder::StyledStr;
use clap::{Arg, Command};

/// The commands that a learner uses. The others' help is English only.
const TRANSLATED: [&str; 3] = ["grade", "stress", "explain"];

pub(crate) fn flag() -> Arg {
    (Arg::new("lang").long("lang").value_name("LANG").global(true).display_order(100))
        .value_parser(Lang::ALL.map(Lang::code))
        .help("The language of messages [default: the locale's on a terminal, else en]")
}

/// That of `--lang`, or else the locale's. Scripts read what is piped, so that stays English.
pub(crate) fn lang() -> Lang {
    static CHOSEN: LazyLock<Lang> = LazyLock::new(|| {
        let locale = || sys_locale::get_locale().filter(|_| io::stdout().is_terminal());
        given().or_else(locale).and_then(|code| Lang::of_locale(&code)).unwrap_or_default()
    });
    *CHOSEN
}

/// The value of `--lang`. Parsing prints the help, so this must be known before it.
fn given() -> Option<String> {
    let words = env::args_os().map(|word| word.to_string_lossy().into_owned());
    let mut words = words.take_while(|word| word != "--");
    let flag = words.find(|word| word == "--lang" || word.starts_with("--lang="))?;
    flag.strip_prefix("--lang=").map(str::to_owned).or_else(|| words.next())
}

pub(crate) fn translated(command: Command, lang: Lang) -> Command {
    if lang == Lang::En {
        return command;
    }
    rewrite_help(command, &mut |ids, english| {
        ids.iter().rfold(english.to_owned(), |text, id| lang.translate(id, &text))
    })
}

/// Gives a text anew, from its English and its ids, the most particular first.
type Rewrite<'a> = dyn FnMut(&[String], &str) -> String + 'a;

pub(crate) fn rewrite_help(mut judge: Command, rewrite: &mut Rewrite<'_>) -> Command {
    // This adds --help, and hands --lang down.
    judge.build();
    rewrite_command(judge, rewrite).mut_subcommands(|command| match command.get_name() {
        name if TRANSLATED.contains(&name) => rewrite_command(command, rewrite),
        _ => rewrite_about(command, rewrite),
    })
}

fn rewrite_about(command: Command, rewrite: &mut Rewrite<'_>) -> Command {
    let about = rewrite(&[format!("help-{}", command.get_name())], &plain(command.get_about()));
    command.about(about)
}

fn rewrite_command(command: Command, rewrite: &mut Rewrite<'_>) -> Command {
    let name = command.get_name().to_owned();
    let mut heading = |english: &str| {
        rewrite(&[format!("help-heading-{}", english.to_lowercase().replace(' ', "-"))], english)
    };
    let [usage, commands, default] = ["Usage", "Commands", "default"].map(&mut heading);
    let command = command.mut_args(|arg| {
        let usual = if arg.is_positional() { "Arguments" } else { "Options" };
        let heading = heading(arg.get_help_heading().unwrap_or(usual));
        arg.help_heading(heading)
    });
    let command = command.mut_args(|arg| {
        let flag = arg.get_id().as_str().replace('_', "-");
        let ids = [format!("help-{name}-{flag}"), format!("help-flag-{flag}")];
        let mut help = rewrite(&ids, &plain(arg.get_help()));
        let takes_values = arg.get_action().takes_values();
        if let ([value], true) = (arg.get_default_values(), takes_values) {
            help = format!("{help} [{default}: {}]", value.display());
        }
        // Each value's own help is English, and the list of them is long.
        let has_long_list = arg.get_possible_values().iter().any(|v| v.get_help().is_some());
        let hides_values = has_long_list || arg.is_hide_possible_values_set();
        arg.help(help)
            .long_help(None)
            .hide_default_value(takes_values)
            .hide_possible_values(hides_values)
    });
    let after = rewrite(&[format!("help-{name}-after")], &plain(command.get_after_help()));
    let style = *command.get_styles().get_usage();
    let layout =
        format!("{{about}}\n\n{style}{usage}:{style:#} {{usage}}\n\n{{all-args}}{{after-help}}");
    rewrite_about(command, rewrite)
        .after_help(after)
        .subcommand_help_heading(commands)
        .help_template(layout)
}

fn plain(text: Option<&StyledStr>) -> String {
    text.map(StyledStr::to_string).unwrap_or_default()
}
