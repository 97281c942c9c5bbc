//! A game in the making, beside the wrong games that it must still part from.

use super::Goals;
use super::variety::Variety;
use crate::draft::CaseDraft;
use crate::fault::{Rules, Simulator};
use crate::situation::{Harm, Position, Trace};

/// A set of the goals' situations, with a bit for each.
pub(super) type SituationSet = u128;

/// What a goal is worth once it has come up, for as long as nothing has undone that. It is well above
/// a spell's worth of [`Variety`], which is only to choose among equals.
const UNDER_WAY: i64 = 40;

/// What each harm adds when it has changed the score. All of them are worth a goal again.
const SHOWN: i64 = 3;

#[derive(Clone)]
pub(crate) struct Attempt {
    pub(crate) position: Position,
    /// For each harm, the situations in which it has changed the score.
    shown: [SituationSet; Harm::COUNT],
    harmed: Vec<HarmedGame>,
    /// The games of the bugs that have not changed the score yet.
    buggy: Vec<(&'static Rules, Simulator)>,
    variety: Variety,
    /// What its spells are worth in combinations that a search wants.
    pub(super) novelty: i64,
}

/// A game whose line was harmed, and is still wrong, while its score is still right.
#[derive(Clone)]
struct HarmedGame {
    line: Vec<u8>,
    harm: Harm,
    /// What was so in the spell of the harm.
    situations: SituationSet,
}

impl Attempt {
    /// The game after the spells of `draft`.
    pub(crate) fn of(draft: &CaseDraft, goals: &Goals) -> Self {
        assert!(goals.situations.len() <= SituationSet::BITS as usize, "too many goals for a game");
        let game = || Simulator::on_line(draft.size, draft.line.clone());
        let mut shown = [0; Harm::COUNT];
        for (index, situation) in goals.situations.iter().enumerate() {
            Harm::among(!situation.harms()).for_each(|harm| shown[harm.index()] |= 1 << index);
        }
        let start = Self {
            position: Position::opening(draft.line.clone()),
            shown,
            harmed: Vec::new(),
            buggy: goals.bugs.iter().map(|bug| (&bug.rules, game())).collect(),
            variety: Variety::default(),
            novelty: 0,
        };
        let trace = &mut Trace::new(draft.size);
        draft.spells.iter().fold(start, |attempt, &spell| {
            trace.cast(&attempt.position, spell);
            attempt.after(trace, goals)
        })
    }

    /// This attempt after the spell of `trace`, whose game it then uses as room to work in.
    pub(super) fn after(&self, trace: &mut Trace, goals: &Goals) -> Self {
        let spell = trace.spell;
        let mut next = Self {
            position: trace.end(),
            shown: self.shown,
            harmed: Vec::new(),
            buggy: self.buggy.clone(),
            variety: self.variety.after(trace),
            novelty: self.novelty,
        };
        next.buggy.retain_mut(|(rules, game)| {
            game.cast(rules, spell);
            game.outcome() == trace.game.outcome()
        });
        let done = all_of(self.shown);
        let open = goals.situations.iter().enumerate().filter(|(index, _)| done >> index & 1 == 0);
        let arising = open.fold(0, |set, (index, it)| set | u128::from(it.holds(trace)) << index);

        let game = &mut trace.game;
        for &HarmedGame { ref line, harm, situations } in &self.harmed {
            game.resume(line, self.position.past.score);
            game.cast(&Rules::RIGHT, spell);
            if game.score != next.position.past.score {
                next.shown[harm.index()] |= situations;
            } else if game.line != next.position.line {
                next.harmed.push(HarmedGame { line: game.line.clone(), harm, situations });
            }
        }
        let under_way = next.under_way();
        for harm in Harm::among(Harm::EVERY) {
            let situations = arising & !under_way[harm.index()];
            if situations != 0
                && let Some(line) = harm.done_to(&next.position.line, game.capacity)
            {
                next.harmed.push(HarmedGame { line, harm, situations });
            }
        }
        next
    }

    /// How far it has come. The `precious` situations will not come up again, so they count tenfold.
    pub(super) fn merit(&self, precious: SituationSet) -> i64 {
        let count = |set: SituationSet| i64::from(set.count_ones());
        let under_way = all_of(self.under_way());
        let owed = self.buggy.iter().map(|(_, game)| if self.is_astray(game) { 1 } else { 3 });
        UNDER_WAY * (count(under_way) + 9 * count(under_way & precious) - owed.sum::<i64>())
            + SHOWN * self.harms_shown()
            + self.variety.merit()
            + self.novelty
    }

    /// The situations that have come up, and whose harms have all shown or still may.
    pub(super) fn situations_under_way(&self) -> SituationSet {
        all_of(self.under_way())
    }

    /// Whether more spells could meet every goal: each situation is under way, and each bug has
    /// spoilt the score or the line.
    pub(crate) fn has_set_up(&self, goals: &Goals) -> bool {
        self.situations_under_way().count_ones() as usize == goals.situations.len()
            && self.buggy.iter().all(|(_, game)| self.is_astray(game))
    }

    pub(crate) fn harms_shown(&self) -> i64 {
        self.shown.iter().map(|set| i64::from(set.count_ones())).sum()
    }

    fn is_astray(&self, game: &Simulator) -> bool {
        !game.marbles().eq(self.position.line.iter().copied())
    }

    pub(super) fn has_met(&self, goals: &Goals) -> bool {
        self.buggy.is_empty() && all_of(self.shown).count_ones() as usize == goals.situations.len()
    }

    fn under_way(&self) -> [SituationSet; Harm::COUNT] {
        let mut sets = self.shown;
        self.harmed.iter().for_each(|game| sets[game.harm.index()] |= game.situations);
        sets
    }
}

fn all_of(sets: [SituationSet; Harm::COUNT]) -> SituationSet {
    sets.into_iter().fold(SituationSet::MAX, |common, set| common & set)
}
