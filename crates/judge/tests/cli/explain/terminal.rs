//! The views in the terminal.

use blizzard_core::Case;
use blizzard_gen::{Mistake, Shape};
use blizzard_reference::{Game, answer};
use insta::assert_snapshot;

use super::{case, largest, stale_tail, two_waves};
use crate::support::{Folder, Run, TINY, in_workspace};

fn run(case: &Case, flags: &[&str]) -> Run {
    Folder::new().judge_with_stdin(&[&["explain"], flags].concat(), case.to_string())
}

fn view(case: &Case, flags: &[&str]) -> String {
    let run = run(case, flags);
    assert_eq!(run.code, 0, "{run}");
    run.stdout
}

fn view_with(variable: (&str, &str), case: &Case, flags: &[&str]) -> String {
    let folder = Folder::new();
    let mut command = folder.write("case.in", case.to_string()).command(&["explain", "case.in"]);
    let output = command.args(flags).env_remove("NO_COLOR").envs([variable]).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn every_phase_is_drawn() {
    assert_snapshot!(view(&two_waves(), &[]));
}

#[test]
fn a_range_starts_from_the_board_before_it() {
    assert_snapshot!(view(&two_waves(), &["--spell", "2-"]));
}

#[test]
fn the_line_can_be_unrolled() {
    assert_snapshot!(view(&two_waves(), &["--line", "--spell", "1-2"]));
}

#[test]
fn a_narrow_terminal_gets_tight_boards() {
    assert_snapshot!(view_with(("COLUMNS", "20"), &case(5, "2221211", &[(4, 1)]), &[]));
}

#[test]
fn an_unofficial_case_is_drawn_as_given() {
    assert_snapshot!(run(&case(3, "1101102", &[(2, 1)]), &[]));
}

#[test]
fn a_case_without_spells_shows_its_board() {
    assert_snapshot!(view(&case(3, "12", &[]), &[]));
}

#[test]
fn boards_and_lines_keep_to_the_width() {
    for (size, columns) in [(3, 80), (7, 80), (21, 80), (49, 80), (49, 99), (49, 200)] {
        let case = Shape::Triples.generate(size, 2, 1).unwrap();
        for flags in [&["--all"][..], &["--all", "--mistake", "threshold-three"]] {
            let view = view_with(("COLUMNS", &columns.to_string()), &case, flags);
            // Sentences may wrap.
            let drawn = view.lines().filter(|line| !line.ends_with('.'));
            let widest = drawn.map(|line| line.chars().count()).max().unwrap();
            assert!(widest <= columns, "{widest} > {columns} at N = {size} with {flags:?}");
        }
    }
}

#[test]
fn colour_adds_nothing_but_colour() {
    let flags = ["--mistake", "single-wave"];
    let coloured = view_with(("CLICOLOR_FORCE", "1"), &two_waves(), &flags);
    assert!(coloured.contains('\x1b'));
    assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), view(&two_waves(), &flags));
}

#[test]
fn bare_grids_follow_the_reference_and_are_never_cut_in_a_pipe() {
    let case = Shape::Triples.generate(15, 60, 1).unwrap();
    let mut expected = String::new();
    let mut game = Game::new(case.board());
    for &spell in case.spells() {
        game.cast_watched(spell, |_, game| {
            for row in game.rows() {
                expected += &(row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ") + "\n");
            }
            expected += "\n";
        });
    }
    assert!(view(&case, &["--bare"]) == expected);
}

#[test]
fn bare_output_can_be_narrowed_to_phases_and_unrolled() {
    let flags = ["--bare", "--line", "--phase", "ice,regroup"];
    assert_eq!(view(&TINY.parse().unwrap(), &flags), "3 3 0 3 3 0 0 0\n0 0 0 0 0 0 0 0\n");
}

#[test]
fn a_large_case_is_summed_up() {
    let case = case(49, "31223221112331222133", &[(4, 2), (1, 24), (2, 1)]);
    assert_snapshot!(view(&case, &[]));
}

#[test]
fn the_heaviest_cases_do_not_flood_the_terminal() {
    let case = largest(Shape::DeepChain);
    for flags in [&[][..], &["--line"], &["--mistake", "single-wave"]] {
        let view = view(&case, flags);
        assert!(view.lines().count() < 120, "{flags:?}");
        assert!(view.contains(&format!("The answer is {}", answer(&case))), "{view}");
    }
    let picked = run(&case, &["--spell", "1"]);
    assert_eq!(picked.stdout.lines().count(), 3000);
    assert!(picked.stderr.contains("pass --all"), "{}", picked.stderr);
}

#[test]
fn the_example_in_the_docs_is_real() {
    let docs = std::fs::read_to_string(in_workspace("docs/explain.md")).unwrap();
    let view = view(&TINY.parse().unwrap(), &[]);
    let view: Vec<_> = view.lines().map(str::trim_end).collect();
    assert!(docs.contains(&view.join("\n")), "docs/explain.md lacks:\n{}", view.join("\n"));
}

#[test]
fn a_mistake_is_shown_from_where_it_parts() {
    assert_snapshot!(view(&stale_tail(), &["--mistake", "stale-tail"]));
}

#[test]
fn a_mistake_may_keep_a_marble_off_the_board() {
    assert_snapshot!(view(&case(3, "12312", &[(1, 1)]), &["--mistake", "capacity-over"]));
}

#[test]
fn a_mistake_may_stop_exploding_early() {
    let flags = ["--mistake", "single-wave", "--spell", "1", "--line"];
    assert_snapshot!(view(&two_waves(), &flags));
}

#[test]
fn a_mistake_may_differ_only_in_score() {
    assert_snapshot!(view(&case(3, "32", &[(3, 1)]), &["--mistake", "ice-scored"]));
}

#[test]
fn a_mistake_may_crash() {
    assert_snapshot!(view(&case(3, "3", &[(3, 1), (1, 1)]), &["--mistake", "empty-crash"]));
}

#[test]
fn a_mistake_may_change_nothing() {
    assert_snapshot!(view(&TINY.parse().unwrap(), &["--mistake", "single-wave", "--line"]));
}

#[test]
fn a_mistake_on_a_large_board_is_shown_at_its_turning_points() {
    let case = case(49, "111333", &[(1, 1), (3, 1), (1, 1)].repeat(30));
    assert_snapshot!(view(&case, &["--mistake", "stale-tail"]));
}

#[test]
fn every_mistake_ends_with_its_own_outcome() {
    let case = two_waves();
    for mistake in Mistake::all() {
        let view = view(&case, &["--mistake", mistake.name()]);
        let ending = match mistake.is_caught_by(&case) {
            true => format!("but {} gives {}.\n", mistake.name(), mistake.run(&case)),
            false => format!("with {} too.\n", mistake.name()),
        };
        assert!(view.ends_with(&ending), "{view}");
    }
}

#[test]
fn what_cannot_be_shown_is_refused() {
    for (flags, cause) in [
        (["--spell", "4"], "there is no spell 4: the case has 3 spells"),
        (["--spell", "2-9"], "there is no spell 9"),
        (["--spell", "0"], "counted from 1"),
        (["--spell", "3-2"], "from the earlier spell"),
        (["--spell", "x"], "such as 3, 2-5"),
        (["--mistake", "stale-tale"], "stale-tail"),
        (["--phase", "ice"], "--bare"),
    ] {
        run(&two_waves(), &flags).assert_refused(cause);
    }
    run(&case(103, "", &[(1, 1)]), &[]).assert_refused("too large to draw: N is 103");
    let endless = case(101, "1", &[(1, 1); 20_000]);
    run(&endless, &[]).assert_refused("pick earlier spells with --spell");
    assert!(view(&endless, &["--spell", "2", "--line"]).contains("Spell 2 of 20000"));
}
