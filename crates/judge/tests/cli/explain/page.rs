//! The page as a file.

use blizzard_gen::Shape;

use super::{largest, two_waves};
use crate::support::{Folder, TINY};

#[test]
fn a_page_is_not_overwritten_unasked() {
    let folder = Folder::new();
    folder.write("case.in", TINY).write("case.html", "mine");
    folder.judge(&["explain", "case.in", "--html", "case.html"]).assert_refused("--force");
    assert_eq!(folder.read("case.html"), "mine");

    let run = folder.judge(&["explain", "case.in", "--html", "case.html", "--force"]);
    assert_eq!(run.code, 0, "{run}");
    assert!(folder.read("case.html").contains("The answer is 12."));

    let over_input = ["explain", "case.in", "--html", "./case.in", "--force"];
    folder.judge(&over_input).assert_refused("is the input itself");
}

#[test]
fn a_page_can_go_to_standard_output() {
    let run = Folder::new().judge_with_stdin(&["explain", "--html", "-"], two_waves().to_string());
    assert!(
        run.stdout.starts_with("<!doctype html>") && run.stdout.ends_with("</html>\n"),
        "{run}"
    );
}

#[test]
fn captions_tell_what_each_phase_did() {
    let args = ["explain", "--html", "-", "--spell", "1"];
    let page = Folder::new().judge_with_stdin(&args, two_waves().to_string()).stdout;
    let captions = page.split(r#""caption":""#).skip(1).filter_map(|rest| rest.split('"').next());
    assert_eq!(
        captions.collect::<Vec<_>>(),
        [
            "The board holds 20 marbles.",
            "The ice destroys 2 marbles for no points.",
            "14 marbles slide towards the shark.",
            "4 marbles explode for 8 points: all of colour 2.",
            "12 marbles slide towards the shark.",
            "4 marbles explode for 4 points: all of colour 1.",
            "9 marbles slide towards the shark.",
            "6 groups become 12 marbles.",
        ]
    );
}

#[test]
fn the_heaviest_official_pages_stay_under_5_mb() {
    for shape in [Shape::DeepChain, Shape::LateChains, Shape::LongestReach] {
        let args = ["explain", "--html", "-", "--mistake", "eager-collapse"];
        let run = Folder::new().judge_with_stdin(&args, largest(shape).to_string());
        assert_eq!(run.code, 0, "{}", run.stderr);
        assert!(run.stdout.len() < 5_000_000, "{shape}: {} bytes", run.stdout.len());
    }
}

#[test]
#[ignore = "packs 20 MB of frames, which is slow in a debug build"]
fn a_page_too_large_is_refused_and_leaves_no_file() {
    let folder = Folder::new();
    let case = Shape::Uniform.generate(3, 200_000, 1).unwrap();
    let run = folder.judge_with_stdin(&["explain", "--html", "case.html"], case.to_string());
    run.assert_refused("too large to draw: its page passes 20 MB");
    assert!(!folder.path("case.html").exists());
}
