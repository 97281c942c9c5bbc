//! Which phase of a spell, and which code, first made the board wrong.
//!
//! Up to some act the board follows its right course. After it, either a wrong board shows before
//! the regrouping, or the regrouping takes the board too early, or the regrouping itself is wrong.

use super::Phase;
use super::flow::{Act, Kind, Node};
use super::inquiry::Inquiry;
use super::line::{Course, Line};
use super::sighting::Deed;

/// As much as the evidence shows.
#[derive(Default)]
pub(super) struct Blame<'a> {
    pub(super) phase: Option<Phase>,
    /// The acts that may have done it.
    pub(super) suspects: Vec<&'a Node<'a>>,
    /// The board after that phase, unless it is the regrouping.
    pub(super) board: Option<Line>,
}

/// A wrong board, and the index of the act that made it.
type Made = (usize, Line);

impl<'a> Inquiry<'_, 'a> {
    pub(super) fn blame(&self) -> Blame<'a> {
        let made_end = self.origin(&self.end);
        let regrouping = || {
            let is_known = |&act: &usize| self.deed_at(act) == Some(Deed::Of(Phase::Regroup));
            let act = made_end
                .or_else(|| (self.reached.saturating_sub(1)..self.spell.acts.len()).find(is_known));
            self.accuse(Some(Phase::Regroup), act, None)
        };
        if self.stage > self.spell.course.exploded() {
            return regrouping();
        }
        let Some((act, early)) = self.wrong_before_regrouping() else {
            let is_regrouping = self.has_exploded() && !self.regroups_to_end(&self.right);
            return if is_regrouping { regrouping() } else { self.omission(made_end) };
        };
        let is_last_deed = early == self.end && self.index + 1 < self.game.case.spells().len();
        let phase = if !self.has_exploded() {
            self.ice_or_explosion(act, &early)
        } else if self.deed_at(act) == Some(Deed::Of(Phase::Regroup)) {
            return regrouping();
        } else if is_last_deed && self.deed_at(act).is_none() {
            let is_followed = |act: usize| self.spell.acts[act + 1..].iter().any(Act::is_pass);
            let rest = (act..self.spell.acts.len()).take_while(|&next| self.share_call(act, next));
            return if is_followed(rest.last().unwrap_or(act)) {
                Blame::default()
            } else {
                regrouping()
            };
        } else if !is_last_deed
            && made_end.is_some_and(|end| self.is_one_step(act, end) && end != act)
        {
            return regrouping();
        } else {
            self.ice_or_explosion(act, &early)
        };
        // A last board with new marbles is the regrouping's work, whatever went wrong before.
        let is_regrouping = is_last_deed && !early.is_part_of(&self.right);
        let board = match phase {
            Some(Phase::Explode) => self.regrouped_board().map_or(early, |(_, line)| line),
            _ => early,
        };
        self.accuse(phase, Some(act).filter(|_| !is_regrouping), Some(board))
    }

    /// The first wrong board that has not yet been regrouped.
    fn wrong_before_regrouping(&self) -> Option<Made> {
        let regrouped = self.right.slid().regrouped(self.capacity());
        let later = self.spell.sightings.iter().filter(|seen| seen.act >= self.last_seen);
        // A board that is cleared counts only if it stays so.
        let first = { later }.find(|seen| match seen.line.is_empty() {
            true => self.end.is_empty() && !self.right.is_empty(),
            false => seen.stage.is_none(),
        });
        let is_early = |line: &Line| {
            line.is_part_of(&self.right) || line.distance(&self.right) < line.distance(&regrouped)
        };
        let first = first.filter(|seen| is_early(&seen.line) && !self.regroups_to_end(&self.right));
        let first =
            first.map(|seen| (self.origin(&seen.line).unwrap_or(seen.act), seen.line.clone()));
        let taken = self.regrouped_board().filter(|(_, line)| line.slid() != self.right.slid());
        first.filter(|_| taken.is_some() || !self.right.is_empty()).or(taken)
    }

    /// The board, in any variable, of which the spell's last board is the right regrouping.
    fn regrouped_board(&self) -> Option<Made> {
        let is_taken = |line: &Line| line.slid() != self.end && self.regroups_rightly(line);
        let later = self.spell.sightings.iter().filter(|seen| seen.act >= self.reached);
        let taken =
            later.filter(|seen| is_taken(&seen.line)).min_by_key(|seen| seen.line.has_gaps())?;
        Some((self.origin(&taken.line).unwrap_or(taken.act), taken.line.clone()))
    }

    /// The board was regrouped while it still had gaps to close or groups to explode.
    fn omission(&self, made_end: Option<usize>) -> Blame<'a> {
        let course = &self.spell.course;
        let too_early = self.right.slid().regrouped(self.capacity());
        let is_plain = self.regroups_to_end(&self.right)
            || self.end.distance(&too_early) < self.end.distance(&course.regrouped);
        let Some(made_end) = made_end.filter(|_| is_plain) else { return Blame::default() };
        let tried = (self.reached..made_end)
            .filter(|&act| self.spell.acts[act].is_pass() && !self.is_one_step(act, made_end))
            .filter(|&act| !self.is_copy(act, &self.right));
        let tripped_on_gaps = self.right.has_gaps() && !self.regroups_rightly(&self.right);
        let (phase, deed) = match self.stage {
            0 => (Phase::Ice, Deed::Of(Phase::Ice)),
            Course::ICED if tripped_on_gaps => (Phase::Ice, Deed::Slide),
            _ if tripped_on_gaps => (Phase::Explode, Deed::Slide),
            _ => (Phase::Explode, Deed::Of(Phase::Explode)),
        };
        let mut tried: Vec<_> =
            tried.filter(|&act| self.deed_at(act).is_none_or(|d| d == deed)).collect();
        // The slide may end by copying its result back.
        let is_slide = |act: usize| {
            self.stage == Course::ICED && self.reached > 0 && self.share_call(self.reached - 1, act)
        };
        if deed != Deed::Slide && !tried.iter().all(|&act| is_slide(act)) {
            tried.retain(|&act| !is_slide(act));
        }
        // With no attempt after the slide, the fault may be in the order of the steps.
        let is_sure = self.stage != Course::ICED || tripped_on_gaps || !tried.is_empty();
        let proven = tried.iter().filter(|&&act| self.deed_at(act) == Some(deed));
        let proven: Vec<_> = proven.copied().collect();
        let is_due = |&act: &usize| match deed {
            Deed::Of(Phase::Ice) => self.is_in_first_call(act),
            _ => deed != Deed::Slide,
        };
        let mut suspects = proven;
        if suspects.is_empty() {
            suspects.extend(tried.into_iter().filter(is_due));
            // In one long function, a pass that changed nothing may be the regrouping's first.
            let function = |act: usize| self.spell.acts[act].node.function;
            if suspects.first().is_some_and(|&act| function(act) == function(made_end)) {
                suspects.push(made_end);
            }
        }
        Blame {
            phase: is_sure.then_some(phase),
            suspects: suspects.into_iter().map(|act| self.spell.acts[act].node).collect(),
            board: Some(self.right.clone()),
        }
    }

    /// The phase of the act that turned the right board into `wrong`, before any regrouping.
    fn ice_or_explosion(&self, act: usize, wrong: &Line) -> Option<Phase> {
        let (right, iced) = (self.right.slid(), &self.spell.course.stages[Course::ICED]);
        let has_burst = |from: &Line| {
            let mut groups = from.groups().filter(|group| group.len() >= 3);
            groups.any(|group| from.count(group[0]) >= wrong.count(group[0]) + 3)
        };
        let deed = self.deed_at(act);
        if self.stage == 0 {
            // One pass may do the ice and the explosions together.
            let reach = self.game.case.spells()[self.index].distance;
            let is_ice = right.len() <= wrong.slid().len() + reach + 1 || !has_burst(iced);
            return (is_ice || deed == Some(Deed::Of(Phase::Ice))).then_some(Phase::Ice);
        }
        let is_cut_short = self.is_sliding_ice() && right.starts_with(wrong);
        match deed {
            _ if self.stage > Course::ICED => Some(Phase::Explode),
            Some(Deed::Of(phase @ (Phase::Ice | Phase::Explode))) => Some(phase),
            _ if has_burst(&right) && !is_cut_short => Some(Phase::Explode),
            _ if has_burst(&right) && deed.is_none() => None,
            _ if self.is_sliding_ice() || deed == Some(Deed::Slide) => Some(Phase::Ice),
            _ if self.reached == 0 => self.is_first_deed(act).then_some(Phase::Ice),
            _ if self.is_copy(act, wrong) => {
                self.share_call(self.last_seen - 1, act).then_some(Phase::Ice)
            }
            _ => (!self.has_exploded() || self.is_new_call(act, act)).then_some(Phase::Explode),
        }
    }

    /// Names the act, and each pass of another function that had prepared a list for it.
    fn accuse(&self, phase: Option<Phase>, act: Option<usize>, board: Option<Line>) -> Blame<'a> {
        let acts = &self.spell.acts;
        let suspects = act.into_iter().flat_map(|act| {
            let helpers = acts[self.last_seen.min(act)..act].iter().filter(move |other| {
                other.is_pass()
                    && other.node.function != acts[act].node.function
                    && self.game.trace.lists_changed_by(&other.steps).any(|list| {
                        list.end >= acts[act].steps.end
                            || other.call.is_some_and(|c| self.encloses(act, c))
                    })
            });
            // A line that takes a function's result shares the blame with it.
            let returns_list = |call: &Node| {
                self.game.trace.lists_changed_by(&call.steps).any(|list| list.name == "return")
            };
            let callees = acts[act].node.all().filter(move |node| {
                node.kind == Kind::Call
                    && (returns_list(node)
                        || !acts[act].is_pass() && (node.has_loop() || acts[act].within.is_none()))
            });
            helpers.chain([&acts[act]]).map(|act| act.node).chain(callees)
        });
        Blame { phase, suspects: suspects.collect(), board }
    }

    fn encloses(&self, act: usize, call: &Node<'_>) -> bool {
        self.spell.acts[act].call.is_some_and(|outer| outer.steps.contains(&call.steps.start))
    }
}
