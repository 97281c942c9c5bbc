//! The models that have a public face: mistakes, boundaries and misreadings.

use std::sync::LazyLock;

use blizzard_core::{Board, Case};
use blizzard_messages::Message;

use super::{BugModel, Kind, MistakenGame, Outcome, Theory, all};

/// A way in which real solutions go wrong.
#[derive(Debug)]
pub struct Mistake {
    pub(crate) model: &'static BugModel,
}

impl Mistake {
    /// Every known mistake, the commonest first.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Mistake>> = LazyLock::new(|| {
            let models = all().iter().filter(|model| matches!(model.kind, Kind::Mistake { .. }));
            models.map(|model| Mistake { model }).collect()
        });
        &ALL
    }

    /// The mistake with this name.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().iter().find(|mistake| mistake.name() == name)
    }

    /// A stable name in kebab case.
    pub fn name(&self) -> &'static str {
        self.model.name
    }

    /// Its name, which in Korean comes with a title.
    pub fn title(&self) -> Message {
        words("title", self.name())
    }

    /// What goes wrong, in a sentence.
    pub fn description(&self) -> Message {
        words("mistake", self.name())
    }

    /// How to put it right, in a sentence.
    pub fn hint(&self) -> Message {
        words("hint", self.name())
    }

    /// What a program with this mistake, and no other, makes of `case`.
    pub fn run(&self, case: &Case) -> Outcome {
        self.model.rules.run(case)
    }

    /// The game on `board` before its first spell, to be watched phase by phase.
    pub fn play(&self, board: &Board) -> MistakenGame {
        Theory { models: vec![self.model] }.play(board)
    }

    /// Whether the mistake changes the answer to `case`.
    pub fn is_caught_by(&self, case: &Case) -> bool {
        self.model.rules.is_caught_by(case)
    }
}

impl PartialEq for Mistake {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Mistake {}

/// An edge that tests must not only touch, but bring to the answer.
#[derive(Debug)]
pub struct Boundary {
    pub(crate) mishandled: &'static BugModel,
}

impl Boundary {
    /// Every boundary.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Boundary>> = LazyLock::new(|| {
            let models = all().iter().filter(|model| model.kind == Kind::Boundary);
            models.map(|model| Boundary { mishandled: model }).collect()
        });
        &ALL
    }

    /// A stable name in kebab case.
    pub fn name(&self) -> &'static str {
        self.mishandled.name
    }

    /// Whether the answer to `case` changes when this boundary is mishandled.
    pub fn reaches_answer_of(&self, case: &Case) -> bool {
        self.mishandled.rules.is_caught_by(case)
    }
}

/// A misreading of the statement. Nearly any test catches one, so a set of tests is not measured by
/// them, but a learner is glad to be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Misreading {
    /// A stable name in kebab case.
    pub id: &'static str,
}

impl Misreading {
    /// What goes wrong, and what is right.
    pub fn description(self) -> Message {
        words("misreading", self.id)
    }

    /// Every misreading that a diagnosis can tell. Those that differ only in values share an id.
    pub fn all() -> impl Iterator<Item = Self> {
        all().iter().filter_map(|model| match model.kind {
            Kind::Misreading(misreading) => Some(misreading),
            _ => None,
        })
    }
}

impl BugModel {
    /// What goes wrong in this very form of a mistake.
    pub fn description(&self) -> Message {
        words(if matches!(self.kind, Kind::FormOf(_)) { "form" } else { "mistake" }, self.name)
    }
}

fn words(kind: &str, name: &str) -> Message {
    Message::new(format!("{kind}-{name}"), [])
}

#[test]
fn the_catalogue_has_the_words_of_each_model_and_no_others() {
    use std::collections::BTreeSet;

    let ids = |model: &BugModel| match model.kind {
        Kind::Mistake { .. } => {
            ["title", "mistake", "hint"].map(|it| format!("{it}-{}", model.name)).into()
        }
        Kind::FormOf(_) => vec![format!("form-{}", model.name)],
        Kind::Misreading(misreading) => vec![format!("misreading-{}", misreading.id)],
        Kind::Boundary | Kind::Unnamed => Vec::new(),
    };
    let kinds = ["title-", "mistake-", "hint-", "form-", "misreading-"];
    let known =
        blizzard_messages::Lang::En.ids().filter(|id| kinds.iter().any(|it| id.starts_with(it)));
    assert_eq!(BTreeSet::from_iter(known.map(str::to_owned)), all().iter().flat_map(ids).collect());
}
