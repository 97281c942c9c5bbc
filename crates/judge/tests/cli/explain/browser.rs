//! The page in a real browser, checked by what it draws.

use blizzard_core::Case;
use blizzard_gen::{Mistake, Shape};
use blizzard_reference::{Game, spiral};
use serde_json::{Value, json};

use super::chromium::Chromium;
use super::{case, largest, stale_tail, two_waves};
use crate::support::Folder;

const CELL: usize = 40;

/// The digit and the position of each marble, and the score, for each board.
const READ_BOARDS: &str = r#"
    [...document.querySelectorAll(".panel")].map((panel) => ({
      score: Number(panel.querySelector(".score").textContent),
      marbles: [...panel.querySelectorAll("[data-stamp^=marble] text")].flatMap((text) => {
        const [xs, ys] = ["x", "y"].map((axis) => text.getAttribute(axis).split(" "));
        return [...text.textContent].map((digit, i) => [xs[i], ys[i], digit].map(Number));
      }).sort((a, b) => a[0] - b[0] || a[1] - b[1]),
    }))"#;

struct Page {
    browser: Chromium,
    folder: Folder,
}

impl Page {
    fn open(case: &Case, flags: &[&str]) -> Self {
        let folder = Folder::new();
        let args = [&["explain", "--html", "case.html"], flags].concat();
        let run = folder.judge_with_stdin(&args, case.to_string());
        assert_eq!(run.code, 0, "{run}");
        let mut page = Self { browser: Chromium::start(), folder };
        page.prefer("prefers-reduced-motion", "reduce");
        page.browser.open(&page.folder.path("case.html"));
        page
    }

    /// Sets one media feature, and the others to their defaults.
    fn prefer(&mut self, name: &str, value: &str) {
        let features = json!({"features": [{"name": name, "value": value}]});
        self.browser.call("Emulation.setEmulatedMedia", features);
    }

    fn boards(&mut self) -> Value {
        self.browser.eval(READ_BOARDS)
    }

    fn text(&mut self, selector: &str) -> Value {
        self.browser.eval(&format!("document.querySelector({selector:?}).textContent"))
    }

    fn close(mut self) {
        assert_eq!(self.browser.complaints(), [] as [Value; 0]);
    }
}

/// What [`READ_BOARDS`] should find for one board.
fn board(size: usize, line: &[u8], score: u64) -> Value {
    let centre = |index| index * CELL + CELL / 2;
    let cells = spiral(size).into_iter().zip(line).filter(|&(_, &colour)| colour != 0);
    let mut marbles: Vec<_> =
        cells.map(|(at, colour)| (centre(at.column), centre(at.row), colour)).collect();
    marbles.sort_unstable();
    json!({"score": score, "marbles": marbles})
}

/// The reference's board at the start and after each phase.
fn phases(case: &Case) -> Vec<Value> {
    let size = case.board().size();
    let mut game = Game::new(case.board());
    let mut boards = vec![board(size, &game.line(), 0)];
    for &spell in case.spells() {
        game.cast_watched(spell, |_, game| boards.push(board(size, &game.line(), game.score())));
    }
    boards
}

#[test]
#[ignore = "needs Chromium"]
fn stepping_to_the_end_shows_every_phase_of_the_reference() {
    for case in [Shape::MeetingChains.generate(7, 8, 1).unwrap(), case(3, "1101102", &[(2, 1)])] {
        let mut page = Page::open(&case, &[]);
        for (index, expected) in phases(&case).iter().enumerate() {
            assert_eq!(&page.boards()[0], expected, "phase {index}");
            page.browser.press("ArrowRight");
        }
        assert_eq!(page.text(".score"), blizzard_reference::answer(&case).to_string());
        page.close();
    }
}

#[test]
#[ignore = "needs Chromium"]
fn the_controls_answer_to_mouse_and_keyboard() {
    let phases = phases(&two_waves());
    let last = phases.len() - 1;
    let mut page = Page::open(&two_waves(), &[]);
    // The first spell has seven phases, and the second three.
    for (button, index) in [
        ("#next", 1),
        ("#next-spell", 8),
        ("#next-spell", 11),
        ("#previous", 10),
        ("#previous-spell", 0),
    ] {
        page.browser.click(button, 0.5);
        assert_eq!(page.boards()[0], phases[index], "{button}");
    }
    for (key, index) in
        [("End", last), ("ArrowLeft", last - 1), ("Home", 0), ("PageDown", 8), ("PageUp", 0)]
    {
        page.browser.press(key);
        assert_eq!(page.boards()[0], phases[index], "{key}");
    }
    page.browser.click("#scrubber", 0.999);
    assert_eq!(page.boards()[0], phases[last]);

    page.browser.click("#numbers", 0.5);
    assert_eq!(page.text(".numbers"), (1..=24).map(|cell| cell.to_string()).collect::<String>());

    // The keys play the game, though the options have been clicked and hold the focus.
    page.browser.eval("speed.value = 20; speed.focus()");
    page.browser.press("Home");
    page.browser.press(" ");
    page.browser.wait_for(&format!("document.querySelector('#scrubber').value == {last}"));
    assert_eq!(page.boards()[0], phases[last]);
    page.close();
}

#[test]
#[ignore = "needs Chromium"]
fn marbles_travel_along_the_spiral() {
    let mut page = Page::open(&case(3, "00000001", &[(2, 1)]), &[]);
    page.browser.press("ArrowRight");
    page.prefer("prefers-reduced-motion", "no-preference");
    // The test turns the page's clock, so that a busy machine misses no part of the way.
    page.browser.eval("{ let now = 0; performance.now = () => (now += 20); }");
    let way = page.browser.eval(&format!(
        r##"(async () => {{
          document.querySelector("#next").click();
          const way = [];
          for (let i = 0; i < 40; i++) {{
            way.push({READ_BOARDS}[0].marbles[0]);
            await new Promise(requestAnimationFrame);
          }}
          return way;
        }})()"##
    ));
    let way: Vec<[usize; 3]> = serde_json::from_value(way).unwrap();
    // From the top-left corner along the top, down the right, along the bottom and up to cell 1.
    let side = |&[x, y, _]: &[usize; 3]| match (x, y) {
        (_, 20) => "top",
        (100, _) => "right",
        (_, 100) => "bottom",
        (20, 60..) => "left",
        _ => "through a wall",
    };
    let mut sides: Vec<_> = way.iter().map(side).collect();
    sides.dedup();
    assert_eq!(sides, ["top", "right", "bottom", "left"]);
    assert_eq!(way.last(), Some(&[20, 60, 1]));
    page.close();
}

#[test]
#[ignore = "needs Chromium"]
fn a_mistake_opens_where_it_parts() {
    let mut page = Page::open(&stale_tail(), &["--mistake", "stale-tail"]);
    assert_eq!(
        page.boards(),
        json!([board(3, &[3, 1, 3, 3], 0), board(3, &[3, 1, 3, 3, 3, 3], 0)])
    );
    assert_eq!(page.text("#comparison"), "2 cells differ, from cell 5.");
    page.browser.press("End");
    assert_eq!(page.boards(), json!([board(3, &[1, 1, 2, 3], 0), board(3, &[1, 1], 12)]));
    page.close();
}

#[test]
#[ignore = "needs Chromium"]
fn the_heaviest_case_can_be_scrubbed_on_a_dark_phone() {
    let case = largest(Shape::DeepChain);
    let mistake = Mistake::named("capacity-over").unwrap();
    let mut page = Page::open(&case, &["--mistake", mistake.name()]);
    let phone = json!({"width": 360, "height": 740, "deviceScaleFactor": 1, "mobile": true});
    page.browser.call("Emulation.setDeviceMetricsOverride", phone);
    let background = "getComputedStyle(document.body).backgroundColor";
    let light = page.browser.eval(background);
    page.prefer("prefers-color-scheme", "dark");
    assert_ne!(page.browser.eval(background), light);

    let mut game = Game::new(case.board());
    let mut deep_in_the_chain = None;
    let mut phase = 0;
    for &spell in case.spells() {
        game.cast_watched(spell, |_, game| {
            phase += 1;
            if phase == 700 {
                deep_in_the_chain = Some(board(49, &game.line(), game.score()));
            }
        });
    }
    page.browser.eval("scrubber.value = 700; scrubber.dispatchEvent(new Event('input'))");
    assert_eq!(page.boards().get(0), deep_in_the_chain.as_ref());
    page.browser.press("End");
    let boards = page.boards();
    assert_eq!(boards[0], board(49, &game.line(), game.score()));
    assert_eq!(boards[1]["score"].to_string(), mistake.run(&case).to_string());
    assert_eq!(page.browser.eval("document.documentElement.scrollWidth"), 360);
    page.close();
}

#[test]
#[ignore = "needs Chromium"]
fn a_reload_keeps_the_place_and_the_input_is_at_hand() {
    let mut page = Page::open(&two_waves(), &[]);
    page.browser.press("PageDown");
    page.browser.eval("window.isOld = true");
    page.browser.call("Page.reload", json!({}));
    while page.browser.eval("'isOld' in window || document.readyState !== 'complete'") == true {}
    assert_eq!(page.boards()[0], phases(&two_waves())[8]);

    let copied = "new Promise((it) => { navigator.clipboard.writeText = it; copy.click(); })";
    assert_eq!(page.browser.eval(copied), two_waves().to_string());
    assert_eq!(page.browser.eval("play.click(), play.title"), "Pause (Space)");
    page.close();
}

#[test]
#[ignore = "needs Chromium"]
fn the_controls_cover_nothing_in_a_small_window() {
    let mut page = Page::open(&stale_tail(), &["--mistake", "stale-tail"]);
    let overlap = r#"Math.max(...[...document.querySelectorAll(".board, .caption, #strip")]
        .map((it) => it.getBoundingClientRect().bottom))
        - document.querySelector("footer").getBoundingClientRect().top"#;
    for (width, height) in [(1366, 650), (375, 553), (667, 320)] {
        let size =
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
        page.browser.call("Emulation.setDeviceMetricsOverride", size);
        assert!(page.browser.eval(overlap).as_f64().unwrap() <= 0.0, "{width}×{height}");
        let needed = page.browser.eval("player.root.offsetHeight").as_u64().unwrap();
        assert!(needed <= height, "the player takes {needed} at {width}×{height}");
    }
    page.close();
}

#[test]
#[ignore = "needs Chromium"]
fn zoomed_boards_show_the_difference_and_scroll_together() {
    let mut page = Page::open(&largest(Shape::Triples), &["--mistake", "last-cell-ignored"]);
    page.browser.press("z");
    let shows_it = r#"[...document.querySelectorAll(".board")].map((board) => {
        const mark = board.querySelector("[data-stamp=differs] path").getBoundingClientRect();
        const view = board.getBoundingClientRect();
        return mark.width > 0 && mark.right > view.left && mark.left < view.right
            && mark.bottom > view.top && mark.top < view.bottom;
    })"#;
    assert_eq!(page.browser.eval(shows_it), json!([true, true]));
    page.browser.eval("player.panels[1].board.scrollTo(700, 900)");
    page.browser.wait_for("player.panels[0].board.scrollTop === 900");
    page.browser.eval("player.strip.root.scrollLeft = 5000");
    page.browser.press("Home");
    assert_eq!(page.browser.eval("player.strip.root.scrollLeft"), 0);
    page.close();
}
