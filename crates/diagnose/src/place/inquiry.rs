//! What is known of the first spell that left the board wrong.

use std::ptr;

use super::flow::{Kind, Node};
use super::game::Game;
use super::line::{Course, Line};
use super::sighting::{Deed, Spell};
use super::track::Track;

/// The first spell that left the board wrong.
pub(super) struct Inquiry<'g, 'a> {
    pub(super) game: &'g Game<'a>,
    pub(super) index: usize,
    pub(super) spell: Spell<'a>,
    /// The last stage of the course that showed.
    pub(super) stage: usize,
    /// The board at that stage, with its gaps if it never slid.
    pub(super) right: Line,
    /// The first act after the one that reached that stage.
    pub(super) reached: usize,
    /// The first act after the board was last seen so.
    pub(super) last_seen: usize,
    /// The board after the spell.
    pub(super) end: Line,
    /// What each line of the source was seen to do rightly, in any spell.
    deeds: Vec<(usize, Deed)>,
}

/// So many spells show what each part of the code is for.
const MAX_SPELLS: usize = 12;

impl<'g, 'a> Inquiry<'g, 'a> {
    pub(super) fn new(game: &'g Game<'a>, board: Track<'a>, index: usize) -> Self {
        let spell = Spell::watch(game, board, index);
        let (stage, mut right, reached) = match spell.progress().last() {
            Some((last, _)) => (last.stage.unwrap_or(0), last.line.unmarked(), last.act + 1),
            None => (spell.first_stage(), game.right[index].clone(), 0),
        };
        let mut last_seen = reached;
        for again in spell.sightings.iter().filter(|seen| seen.stage == Some(stage)) {
            last_seen = last_seen.max(again.act + 1);
            if right.has_gaps() {
                right = again.line.unmarked();
            }
        }
        let deeds = (0..game.rounds.len().min(MAX_SPELLS))
            .flat_map(|index| Spell::watch(game, board, index).deeds());
        let (end, deeds) = (spell.end.clone(), deeds.collect());
        Self { game, index, spell, stage, right, reached, last_seen, end, deeds }
    }

    /// Whether all up to the regrouping was seen to be right.
    pub(super) fn has_exploded(&self) -> bool {
        self.stage >= self.spell.course.exploded()
    }

    /// Whether the spell ends with the right board from before the regrouping.
    pub(super) fn ends_exploded(&self) -> bool {
        self.spell.course.stage_of(&self.end) == Some(self.spell.course.exploded())
            && self.spell.lasting_wrongs().next().is_none()
    }

    /// Whether the program was seen to take the board further than the ice.
    pub(super) fn shows_progress(&self) -> bool {
        self.stage > Course::ICED
            || self.reached > 0 && !self.right.has_gaps()
            || !self.end.is_part_of(&self.game.right[self.index])
    }

    /// Whether the ice and its slide were seen to be right, and an explosion is still due.
    pub(super) fn is_exploding(&self) -> bool {
        !self.has_exploded() && self.stage >= Course::ICED && !self.is_sliding_ice()
    }

    /// The first act, since the board was last right, that left `line` in any variable.
    pub(super) fn origin(&self, line: &Line) -> Option<usize> {
        let later = || self.spell.sightings.iter().filter(|seen| seen.act >= self.last_seen);
        if line.is_empty() {
            // Clearing the board is part of many a right step; the last to touch it left it so.
            return later().rfind(|seen| seen.line.is_empty()).map(|seen| seen.act);
        }
        (self.last_seen..self.spell.acts.len()).find(|&act| {
            let steps = &self.spell.acts[act].steps;
            let mut others = self.game.tracks(steps).filter_map(|track| track.at(steps.end));
            later().any(|seen| seen.act == act && seen.line == *line)
                || others.any(|other| other.slid() == line.slid())
        })
    }

    /// What the code of this act was seen to do rightly, in any spell.
    pub(super) fn deed_at(&self, act: usize) -> Option<Deed> {
        let line = self.spell.acts[act].node.line;
        let deeds: Vec<_> =
            self.deeds.iter().filter(|deed| deed.0 == line).map(|deed| deed.1).collect();
        let first = *deeds.iter().find(|&&deed| deed != Deed::Slide).or(deeds.first())?;
        deeds.iter().all(|&deed| deed == first || deed == Deed::Slide).then_some(first)
    }

    pub(super) fn is_sliding_ice(&self) -> bool {
        self.stage == Course::ICED && self.right.has_gaps()
    }

    /// Whether no other pass came before this act in its spell, but those of its own call.
    pub(super) fn is_first_deed(&self, act: usize) -> bool {
        (0..act)
            .all(|earlier| !self.spell.acts[earlier].is_pass() || self.is_new_call(earlier, act))
    }

    pub(super) fn is_in_first_call(&self, act: usize) -> bool {
        let first = self.spell.acts.iter().position(|act| act.call.is_some());
        first.is_some_and(|first| self.share_call(first, act))
    }

    /// Whether the act wrote `line` to a variable that had not yet caught up with the right board.
    pub(super) fn is_copy(&self, act: usize, line: &Line) -> bool {
        let before = self.spell.acts[act].steps.start;
        let mut here =
            self.spell.sightings.iter().filter(|seen| seen.act == act && seen.line == *line);
        here.any(|seen| {
            seen.track.at(before).is_some_and(|old| old != self.right && !old.is_empty())
        })
    }

    pub(super) fn share_call(&self, one: usize, other: usize) -> bool {
        let calls = [one, other].map(|act| self.spell.acts[act].call);
        matches!(calls, [Some(one), Some(other)] if ptr::eq(one, other))
    }

    /// Whether the two acts lie within one loop or one new call.
    pub(super) fn is_one_step(&self, one: usize, other: usize) -> bool {
        let loops = [one, other].map(|act| self.spell.acts[act].within);
        matches!(loops, [Some(one), Some(other)] if ptr::eq(one, other))
            || self.is_new_call(one, other)
    }

    /// Whether the two acts lie within one call, which began after the board was last advanced.
    pub(super) fn is_new_call(&self, one: usize, other: usize) -> bool {
        let acts = &self.spell.acts;
        let since = self.reached.checked_sub(1).map_or(0, |act| acts[act].steps.end);
        let is_whole_spell = |call: &Node<'_>| {
            acts.iter()
                .filter(|act| act.is_pass())
                .all(|act| call.steps.contains(&act.node.steps.start))
        };
        self.game.rounds[self.index].all().any(|node| {
            node.kind == Kind::Call
                && node.steps.start >= since
                && [one, other].iter().all(|&act| node.steps.contains(&acts[act].node.steps.start))
                && !is_whole_spell(node)
        })
    }

    pub(super) fn regroups_rightly(&self, line: &Line) -> bool {
        line.slid().regrouped(self.capacity()) == self.end
    }

    /// Also if a gap is taken for the end of the line, splits a group, or counts as one.
    pub(super) fn regroups_to_end(&self, line: &Line) -> bool {
        let first_gap = line.iter().position(|&cell| cell == 0).unwrap_or(line.len());
        let with_gaps = line.chunk_by(i64::eq).flat_map(|run| [run.len() as i64, run[0]]);
        let ways = [line.slid(), line.clone(), line.cut(first_gap)];
        ways.iter().any(|line| line.regrouped(self.capacity()) == self.end)
            || Line::new(with_gaps.take(self.capacity())) == self.end
    }

    pub(super) fn capacity(&self) -> usize {
        self.game.case.board().capacity()
    }
}
