//! The boards that show, in any variable, at the resting points of one spell.

use std::ops::Range;
use std::ptr;

use super::Phase;
use super::flow::{Act, Kind};
use super::game::Game;
use super::line::{Course, Line};
use super::trace::Variable;
use super::track::Track;

/// One spell, as it was seen.
pub(super) struct Spell<'a> {
    pub(super) acts: Vec<Act<'a>>,
    /// The right course from the board that the program began it with.
    pub(super) course: Course,
    /// The board that it ended it with.
    pub(super) end: Line,
    pub(super) capacity: usize,
    /// In order of time.
    pub(super) sightings: Vec<Sighting<'a>>,
}

/// What a variable that holds boards held after an act had changed it.
#[derive(Clone)]
pub(super) struct Sighting<'a> {
    /// The act's index.
    pub(super) act: usize,
    pub(super) track: Track<'a>,
    pub(super) line: Line,
    /// The stage of the course that it is, if it is right.
    pub(super) stage: Option<usize>,
}

/// What an act was seen to do rightly.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Deed {
    Slide,
    Of(Phase),
}

impl<'a> Spell<'a> {
    /// The spell with this index, in a game whose board is `board`.
    pub(super) fn watch(game: &Game<'a>, board: Track<'a>, index: usize) -> Self {
        let [start, end] = [index, index + 1].map(|k| board.at(game.after(k)).unwrap_or_default());
        let (course, capacity) = (game.course(index, &start), game.case.board().capacity());
        let mut spell =
            Self { acts: game.acts(index), course, end, capacity, sightings: Vec::new() };
        let mut holders = vec![board];
        for (act, Act { steps, node, .. }) in spell.acts.iter().enumerate() {
            // What a loop's helper held last is from the middle of the pass.
            let is_at_rest = |list: &Variable| node.kind != Kind::Loop || list.end >= steps.end;
            for list in game.trace.lists_changed_by(steps).filter(|list| !board.is_of(list)) {
                let known = holders.iter().position(|track| track.is_of(list));
                let found = spell.reading(game, list, known.map(|index| holders[index]), steps);
                match known {
                    Some(index) => holders[index] = found.unwrap_or(holders[index]),
                    None => holders.extend(found),
                }
            }
            for &track in holders.iter().filter(|track| track.is_changed_by(steps)) {
                let line = track.at(steps.end).filter(|_| is_at_rest(track.variable));
                let Some(line) = line else { continue };
                let stage = spell.course.stage_of(&line);
                spell.sightings.push(Sighting { act, track, line, stage });
            }
        }
        let settled = (0..spell.sightings.len()).filter(|&index| !spell.is_half_done(index));
        spell.sightings = settled.map(|index| spell.sightings[index].clone()).collect();
        spell.discount_chance(board);
        spell
    }

    /// How to read `list` as a board after the `steps`, if it holds a right one or the cause of the
    /// wrong end. From then on it is read so, whatever it holds.
    fn reading(
        &self,
        game: &Game<'a>,
        list: &'a Variable<'a>,
        known: Option<Track<'a>>,
        steps: &Range<usize>,
    ) -> Option<Track<'a>> {
        let line = |track: &Track| {
            let least = if track.view.is_usual() { TELLING } else { 2 * TELLING };
            track.at(steps.end).filter(|line| line.unmarked().slid().len() >= least)
        };
        let is_right =
            |track: &Track| line(track).is_some_and(|line| self.course.stage_of(&line).is_some());
        // An unused first item is no gap.
        let has_gaps = |track: &Track| line(track).is_some_and(|line| line.has_gaps());
        let whole = || Track::all(list, game.case.board().size());
        let right =
            known.filter(is_right).or_else(|| whole().filter(is_right).min_by_key(has_gaps));
        if known.is_some() || right.is_some() {
            return right;
        }
        let is_cause = |track: &Track| {
            track.view.is_plain() && line(track).is_some_and(|line| self.is_cause(&line))
        };
        let mut partial = whole().flat_map(|track| track.with_lengths(game.trace, steps));
        whole()
            .filter(is_cause)
            .min_by_key(has_gaps)
            .or_else(|| partial.find(|track| is_right(track) && track.is_tight(steps.end)))
    }

    /// Whether right steps would take the wrong `line` to the spell's wrong end.
    fn is_cause(&self, line: &Line) -> bool {
        self.end != self.course.regrouped
            && line.slid() != self.end
            && line.finished(self.capacity) == self.end
    }

    /// The first sighting that no right program would rest at, in a spell that ends right all the
    /// same: the marbles that were wrong have exploded, or fallen off the board.
    pub(super) fn stray(&self) -> Option<usize> {
        let (iced, exploded) = (&self.course.stages[Course::ICED], self.course.exploded());
        let is_stray = |line: &Line| {
            let is_too_few =
                |colour| (1..4).contains(&iced.count(colour).saturating_sub(line.count(colour)));
            let is_part = line.is_part_of(iced);
            let is_regrouped =
                *line != self.end && line.slid().regrouped(self.capacity) == self.end;
            is_regrouped
                || !is_part && line.finished(self.capacity) == self.end
                || is_part && (1..=3).any(is_too_few)
        };
        let is_exploded = |seen: &Sighting| seen.stage >= Some(exploded) && !seen.line.is_empty();
        let early = self.sightings.iter().position(is_exploded).unwrap_or(self.sightings.len());
        let mut wrong = self.lasting_wrongs().take_while(|&(index, _)| index < early);
        let stray = wrong.find(|(_, line)| is_stray(&line.unmarked()));
        stray.unzip().0.filter(|_| self.end == self.course.regrouped)
    }

    /// The wrong boards, but for those that the next pass completes, as when a slide first moves
    /// the marbles and then clears the cells behind them.
    pub(super) fn lasting_wrongs(&self) -> impl Iterator<Item = (usize, &Line)> {
        let wrong = self
            .sightings
            .iter()
            .enumerate()
            .filter(|(_, seen)| seen.stage.is_none() && !seen.line.is_empty());
        let lasting = wrong.filter(|&(index, _)| {
            let before = self.sightings[..index].iter().rev().find_map(|seen| seen.stage);
            let next = self.next_sighting(index).filter(|next| !next.line.is_empty());
            next.and_then(|next| next.stage)
                .is_none_or(|stage| stage >= self.course.exploded() && Some(stage) != before)
        });
        lasting.map(|(index, seen)| (index, &seen.line))
    }

    fn next_sighting(&self, index: usize) -> Option<&Sighting<'a>> {
        let variable = self.sightings[index].track.variable;
        self.sightings[index + 1..].iter().find(|next| next.track.is_of(variable))
    }

    /// A list that is being filled or drained may equal a right board by chance. That is so for all
    /// that follows the cause of the wrong end, and for any stage past the one that was regrouped.
    fn discount_chance(&mut self, board: Track<'a>) {
        let is_regrouped = |stage: &Line| stage.regrouped(self.capacity) == self.end;
        let regrouped = self.course.stages.iter().rposition(is_regrouped);
        if let Some(last) = regrouped.filter(|_| self.end != self.course.regrouped) {
            self.sightings.retain(|seen| seen.stage.is_none_or(|stage| stage <= last));
        }
        let cause = self.lasting_wrongs().find(|(_, line)| self.is_cause(line));
        // A bug that strikes again is no such cause, but it has spoilt the board all the same.
        let spoilt = || {
            let is_board =
                |&(index, _): &(usize, _)| self.sightings[index].track.is_of(board.variable);
            self.lasting_wrongs().find(is_board).filter(|_| self.end != self.course.regrouped)
        };
        let cause =
            cause.into_iter().chain(spoilt()).map(|(index, _)| index).min().or(self.stray());
        for seen in self.sightings.iter_mut().skip(cause.unwrap_or(usize::MAX)) {
            seen.stage = None;
        }
    }

    /// The sightings that took the board further along its course, each with what it shows.
    pub(super) fn progress(&self) -> Vec<(&Sighting<'a>, Deed)> {
        let (mut stage, mut has_gaps) = (self.first_stage(), false);
        let mut progress = Vec::new();
        for sighting in &self.sightings {
            let Some(reached) = sighting.stage else { continue };
            let deed = if reached > self.course.exploded() {
                // A list that has been cleared says nothing of the regrouping.
                (reached > stage && !sighting.line.is_empty()).then_some(Deed::Of(Phase::Regroup))
            } else if reached > stage {
                Some(Deed::Of(if reached == Course::ICED { Phase::Ice } else { Phase::Explode }))
            } else {
                let has_slid = reached == stage && has_gaps && !sighting.has_gaps();
                has_slid.then_some(Deed::Slide)
            };
            if let Some(deed) = deed {
                (stage, has_gaps) = (reached, sighting.has_gaps());
                progress.push((sighting, deed));
            }
        }
        progress
    }

    /// The line of each act that made progress, and what it did.
    pub(super) fn deeds(&self) -> Vec<(usize, Deed)> {
        let progress = self.progress().into_iter();
        progress.map(|(seen, deed)| (self.acts[seen.act].node.line, deed)).collect()
    }

    /// Where the course stands before anything happens: ice that strikes nothing is done already.
    pub(super) fn first_stage(&self) -> usize {
        usize::from(self.course.stages[0] == self.course.stages[Course::ICED])
    }

    /// Whether the same loop goes on to fill the same variable, or the same line to change it.
    fn is_half_done(&self, index: usize) -> bool {
        let this = &self.sightings[index];
        let Some(next) = self.next_sighting(index) else { return false };
        let (one, other) = (&self.acts[this.act], &self.acts[next.act]);
        let is_one_loop = matches!((one.within, other.within), (Some(a), Some(b)) if ptr::eq(a, b));
        let length = |act: &Act| this.track.variable.len(act.steps.end);
        let is_filling = length(other) > length(one) || next.line.continues(&this.line);
        let is_uninterrupted = !self.acts[this.act + 1..next.act].iter().any(Act::is_pass);
        is_one_loop && is_filling || one.node.line == other.node.line && is_uninterrupted
    }
}

impl Sighting<'_> {
    pub(super) fn has_gaps(&self) -> bool {
        self.line.unmarked().has_gaps()
    }
}

/// A list of fewer marbles may equal the board by chance. An unusual view needs twice as many.
const TELLING: usize = 2;
