//! A program's own board and a model's, beside the right one.

use blizzard_core::{Board, Case, Direction, Spell};
use blizzard_gen::Mistake;
use blizzard_messages::{Lang, Note, Part, Tone};
use blizzard_picture::{Layout, OwnBoard, Phase, Story, View, WrongGame, notes_page};
use insta::assert_snapshot;

/// The ice takes cell 3, four 3s explode, and the 2 that is left regroups as `1 2`.
fn one_wave() -> Case {
    let board = Board::from_line(3, &[3, 3, 1, 3, 3, 2]).unwrap();
    Case::new(board, vec![Spell::new(Direction::Down, 1)]).unwrap()
}

fn own(after: Phase, line: &[i64]) -> WrongGame {
    WrongGame::Program(OwnBoard { spell: 1, after, line: line.into() })
}

fn view(beside: WrongGame, layout: Layout, lang: Lang) -> String {
    let story = Story::whole(&one_wave(), beside, lang).unwrap();
    let lines: Vec<_> = View::new(&story, layout, 100).lines().collect();
    anstream::adapter::strip_str(&lines.join("\n")).to_string()
}

#[test]
fn a_programs_boards_stand_beside_the_right_ones() {
    let beside = own(Phase::Regroup, &[1, 3, 4, -1]);
    assert_snapshot!(view(beside, Layout::Boards, Lang::En));
}

#[test]
fn korean_boards_and_lines_stay_aligned() {
    let beside = own(Phase::Regroup, &[2, 1]);
    let views = [Layout::Boards, Layout::Line].map(|layout| view(beside.clone(), layout, Lang::Ko));
    assert_snapshot!(views.join("\n\n"));
}

#[test]
fn a_board_is_held_against_the_phase_that_it_means() {
    for (stage, line, comparison) in [
        (Phase::Read, &[3, 3, 1, 3, 3][..], "Cell 6 differs."),
        (Phase::Ice, &[3, 3, 0, 0, 3, 2], "Cell 4 differs."),
        (Phase::Ice, &[3, 3, 3, 3, 2, 2], "Cell 6 differs."),
        (Phase::Explode, &[], "Cell 1 differs."),
        (Phase::Regroup, &[1, 2, 0, 0, 0, 0, 0, 0, 3], "Marbles are kept off the board."),
    ] {
        let view = view(own(stage, line), Layout::Boards, Lang::En);
        assert!(view.contains(comparison), "{view}");
    }
}

#[test]
fn a_model_without_a_name_is_played_like_a_mistake() {
    let game = Mistake::named("ice-scored").unwrap().play(one_wave().board());
    let view = view(WrongGame::Model(game), Layout::Line, Lang::En);
    assert!(
        view.ends_with("is 12, but a model that answers like your program gives 13."),
        "{view}"
    );
}

#[test]
fn a_page_gives_no_score_where_there_is_none_and_counts_lost_marbles() {
    let page = |case, beside| Story::whole(&case, beside, Lang::En).unwrap().page(&[]).unwrap();
    let crashing = "3 2\n0 0 0\n3 0 0\n0 0 0\n3 1\n1 1\n".parse().unwrap();
    let crash = page(crashing, Mistake::named("empty-crash").into());
    assert!(crash.contains(r#"prints no answer.","score":null"#));
    let crowded = page("3 1\n0 0 0\n1 0 2\n2 3 1\n1 1\n".parse().unwrap(), WrongGame::None);
    assert!(crowded.contains("5 groups become 10 marbles. Only 8 fit, so the last 2 are lost."));
}

#[test]
fn notes_stay_text() {
    let tag = || "<img src=x>".to_owned();
    let fields = Part::Fields(vec![(tag(), tag(), Tone::Bad)]);
    let parts =
        [Part::Text(tag()), Part::Aside(tag()), Part::Quote(tag()), Part::Input(tag()), fields];
    let page = notes_page(&[Note::new(Tone::Bad, tag()).stressing("src").with(parts)], Lang::En);
    assert!(!page.contains("<img"));
    assert_eq!(page.matches("&#60;img ").count(), 8);
}
