//! The sentences whose English stands in `blizzard-gen`, in any language.

use blizzard_gen::{Misreading, Mistake};
use blizzard_messages::Lang;

/// What goes wrong in a program that has `mistake`.
pub fn explanation(mistake: &Mistake, lang: Lang) -> String {
    lang.translate(&format!("mistake-{}", mistake.name()), mistake.explanation())
}

/// How to put `mistake` right.
pub fn hint(mistake: &Mistake, lang: Lang) -> String {
    lang.translate(&format!("mistake-{}-hint", mistake.name()), mistake.hint())
}

/// What was misread, and what is right.
pub fn misreading(misreading: &Misreading, lang: Lang) -> String {
    lang.translate(&format!("misreading-{}", misreading.id), misreading.sentence)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn korean_has_each_sentence_and_no_other() {
        let mistakes = Mistake::all().iter().map(Mistake::name);
        let wanted: BTreeSet<_> = mistakes
            .flat_map(|name| [format!("mistake-{name}"), format!("mistake-{name}-hint")])
            .chain(Misreading::all().map(|it| format!("misreading-{}", it.id)))
            .collect();
        let english: BTreeSet<_> = Lang::En.ids().collect();
        let is_ours = |id: &&str| ["mistake-", "misreading-"].iter().any(|it| id.starts_with(it));
        let korean = Lang::Ko.ids().filter(is_ours).filter(|id| !english.contains(id));
        assert_eq!(korean.map(str::to_owned).collect::<BTreeSet<_>>(), wanted);
        assert!(hint(&Mistake::all()[0], Lang::Ko).ends_with("비우세요."));
    }
}
