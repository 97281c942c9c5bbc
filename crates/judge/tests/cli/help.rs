//! What every command offers: help, a version and completions.

use crate::support::Folder;

#[test]
fn every_command_has_help_with_an_example_and_completions() {
    let folder = Folder::new();
    let help = folder.judge(&["--help"]).stdout;
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let commands: Vec<_> = listed.map_while(|line| line.split_whitespace().next()).collect();
    assert_eq!(commands.len(), 11);

    let completions = folder.judge(&["completions", "bash"]).stdout;
    for command in commands.into_iter().filter(|&command| command != "help") {
        let help = folder.judge(&[command, "--help"]).stdout;
        let (_, examples) = help.split_once("Example").expect(command);
        assert!(examples.contains(&format!("judge {command}")), "{help}");
        assert!(completions.contains(&format!("judge,{command})")), "{command}");
    }
}

#[test]
fn the_version_is_the_packages() {
    let version = format!("judge {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(Folder::new().judge(&["--version"]).stdout, version);
}
