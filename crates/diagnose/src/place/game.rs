//! Finding a run's spells and its board, and the first spell that leaves the board wrong.
//!
//! The spells are the rounds of a loop. The board is the variable that carries the game from one
//! round to the next: it starts as the input, and is what the next spell reads. A temporary list
//! that is right while the board is wrong does neither.

use std::cmp::Reverse;
use std::ops::Range;

use blizzard_core::Case;

use super::flow::{Act, Kind, Node};
use super::line::{Course, Line};
use super::sighting::Spell;
use super::trace::Trace;
use super::track::Track;

/// A run of a program, seen as a game.
pub(super) struct Game<'a> {
    pub(super) trace: &'a Trace<'a>,
    pub(super) case: &'a Case,
    /// The round of each spell that it began.
    pub(super) rounds: &'a [Node<'a>],
    /// The right board before the first spell, and after each.
    pub(super) right: Vec<Line>,
}

/// How far the board stays right.
pub(super) struct Followed<'a> {
    pub(super) board: Track<'a>,
    /// After how many spells it is first wrong.
    pub(super) wrong_after: Option<usize>,
    /// Whether the next spell was seen to go on from that wrong board.
    pub(super) is_read: bool,
}

impl<'a> Game<'a> {
    /// The game in `trace`. Unless the program `ended` normally, its last round is left unjudged.
    pub(super) fn find(
        trace: &'a Trace<'a>,
        case: &'a Case,
        ended: bool,
    ) -> Option<(Self, Followed<'a>)> {
        let spells = case.spells().len();
        let loops = trace.root.all().filter(|node| node.kind == Kind::Loop);
        let mut candidates: Vec<_> = loops
            .map(|node| match node.children.split_last() {
                Some((exit, rounds)) if rounds.len() == spells && !exit.has_loop() => rounds,
                _ => &node.children[..],
            })
            .filter(|rounds| (1..=spells).contains(&rounds.len()))
            .filter(|rounds| ended || span(rounds).end + UNWINDING >= trace.root.steps.end)
            .collect();
        candidates.sort_by_key(|rounds| (rounds.len() != spells, Reverse(span(rounds).len())));
        candidates.into_iter().take(MAX_CANDIDATES).find_map(|rounds| {
            let game = Self { trace, case, rounds, right: right_boards(case) };
            let followed = game.follow(rounds.len() - usize::from(!ended))?;
            // A loop that ends early must have shown that its rounds are spells.
            let is_sure = rounds.len() == spells || followed.wrong_after.is_none_or(|k| k > 1);
            is_sure.then_some((game, followed))
        })
    }

    /// The time at which `count` spells are over.
    pub(super) fn after(&self, count: usize) -> usize {
        self.rounds.get(count).map_or(span(self.rounds).end, |round| round.steps.start)
    }

    /// The acts of the spell with this index.
    pub(super) fn acts(&self, index: usize) -> Vec<Act<'a>> {
        self.rounds[index].acts(self.right[index].len())
    }

    /// What the spell with this index should make of `start`.
    pub(super) fn course(&self, index: usize, start: &Line) -> Course {
        Course::new(start, self.case.spells()[index], self.case.board().capacity())
    }

    /// Each way to read each list that the `steps` changed.
    pub(super) fn tracks(&self, steps: &Range<usize>) -> impl Iterator<Item = Track<'a>> {
        let size = self.case.board().size();
        self.trace.lists_changed_by(steps).flat_map(move |list| Track::all(list, size))
    }

    /// Whether the spells that the program left out, if any, would have scored nothing.
    pub(super) fn is_complete(&self) -> bool {
        let mut left_out = self.rounds.len()..self.case.spells().len();
        left_out.all(|index| self.course(index, &self.right[index]).exploded() == Course::ICED)
    }

    /// Follows all that may be the board through `spells` spells.
    fn follow(&self, spells: usize) -> Option<Followed<'a>> {
        let steps = span(self.rounds);
        let later = steps.end..usize::MAX;
        let whole: Vec<_> = (self.tracks(&steps))
            .filter(|track| track.variable.outlasts(&steps) && track.at(steps.start).is_some())
            .collect();
        let partial = whole.iter().flat_map(|track| track.with_lengths(self.trace, &steps));
        let partial = partial.filter(|track| {
            track.at(steps.start).as_ref() == Some(&self.right[0])
                && (0..=1).any(|k| track.is_tight(self.after(k)))
        });
        let mut tracks: Vec<_> = whole.iter().copied().chain(partial).collect();
        // Any cleared list looks like an empty board, and any loop within a lone spell like that spell.
        let goes_on = |track: &Track| {
            let is_board = |line: Line| !line.is_empty() && line.iter().all(|&cell| cell <= 9);
            spells == 1 && track.is_changed_by(&later) && track.at(later.end).is_some_and(is_board)
        };
        tracks.retain(|track| {
            (0..=spells).any(|k| track.at(self.after(k)).is_some_and(|line| !line.is_empty()))
                && !goes_on(track)
        });

        for count in 0..=spells {
            let (time, right) = (self.after(count), &self.right[count]);
            let (kept, mut wrong): (Vec<Track>, Vec<Track>) =
                tracks.iter().partition(|track| track.at(time).as_ref() == Some(right));
            wrong.retain(|track| {
                !kept.iter().any(|k| k.is_of(track.variable) && k.view != track.view)
            });
            wrong.sort_by_cached_key(|track| {
                track
                    .at(time)
                    .map_or((usize::MAX, true), |line| (line.distance(right), line.has_gaps()))
            });
            let overflowing = kept.iter().filter(|track| track.uncut(time).as_ref() != Some(right));
            let suspects: Vec<_> = wrong.iter().chain(overflowing).copied().collect();
            let read = self.read_by_next_spell(count, &suspects, &kept);
            let last = wrong.first().copied().filter(|_| kept.is_empty() && count > 0);
            if let Some(found) = read.or(last) {
                // Readings that agree on the wrong board may differ within the spell.
                let alike = suspects.into_iter().filter(|track| {
                    count > 0 && track.is_of(found.variable) && track.at(time) == found.at(time)
                });
                let best = alike.min_by_key(|&track| {
                    Spell::watch(self, track, count - 1).lasting_wrongs().count()
                });
                let (board, is_read) = (best.unwrap_or(found), read.is_some());
                return Some(Followed { board, wrong_after: Some(count), is_read });
            }
            tracks = kept;
        }
        let board = *tracks.first()?;
        let stray =
            (0..spells).position(|index| Spell::watch(self, board, index).stray().is_some());
        Some(Followed { board, wrong_after: stray.map(|index| index + 1), is_read: false })
    }

    /// The suspect whose wrong board, after `count` spells, explains more of the next spell than
    /// the right board does.
    fn read_by_next_spell(
        &self,
        count: usize,
        suspects: &[Track<'a>],
        kept: &[Track<'a>],
    ) -> Option<Track<'a>> {
        self.rounds.get(count).filter(|_| !suspects.is_empty())?;
        let mut seen = Vec::new();
        for Act { steps, within, .. } in self.acts(count) {
            let kept = kept.iter().copied().filter(|track| track.is_changed_by(&steps));
            seen.extend(self.tracks(&steps).chain(kept).filter_map(|track| {
                let (line, later) =
                    (track.at(steps.end)?, within.and_then(|pass| track.at(pass.steps.end)));
                later.is_none_or(|later| !later.continues(&line)).then_some(line)
            }));
        }
        let votes = |course: &Course, other: &Course| {
            let mut own: Vec<_> =
                course.boards().filter(|&b| !other.boards().any(|o| o == b)).collect();
            own.dedup();
            own.retain(|&board| !board.is_empty() && *board != course.stages[0]);
            own.into_iter().filter(|board| seen.contains(board)).count()
        };
        let right = self.course(count, &self.right[count]);
        suspects.iter().copied().find(|track| {
            let start = track.uncut(self.after(count)).unwrap_or_default();
            let wrong = self.course(count, &start);
            votes(&wrong, &right) > votes(&right, &wrong)
        })
    }
}

/// The right board before the first spell, and after each.
pub(super) fn right_boards(case: &Case) -> Vec<Line> {
    let mut game = blizzard_reference::Game::new(case.board());
    let first = Line::new(game.line());
    let later = case.spells().iter().map(|&spell| {
        game.cast(spell);
        Line::new(game.line())
    });
    [first].into_iter().chain(later).collect()
}

/// A program that dies takes at most this many steps to leave its loops and calls.
const UNWINDING: usize = 16;
/// The loop over the spells is among the longest.
const MAX_CANDIDATES: usize = 12;

fn span(rounds: &[Node<'_>]) -> Range<usize> {
    rounds[0].steps.start..rounds[rounds.len() - 1].steps.end
}
