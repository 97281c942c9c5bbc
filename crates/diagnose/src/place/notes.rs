//! A place as a tutor would say it.

use blizzard_messages::{Lang, Note, Part, Tone, say};

use super::{Code, Overrun, Phase, Place, Symptom, Unplaced};

/// No more of a loop is quoted.
const QUOTED_LINES: usize = 10;
/// Nor more of an input.
const INPUT_LINES: usize = 20;

impl Place {
    /// What to tell the author of `source`.
    pub fn note(&self, source: Option<&str>, lang: Lang) -> Note {
        let when = match (self.spell, self.phase) {
            (_, Some(Phase::Read)) => Some(say!(lang, "place-when-read")),
            (Some(spell), Some(Phase::Ice)) => Some(say!(lang, "place-when-ice", spell = spell)),
            (Some(spell), Some(Phase::Explode)) => {
                Some(say!(lang, "place-when-explode", spell = spell))
            }
            (Some(spell), Some(Phase::Regroup)) => {
                Some(say!(lang, "place-when-regroup", spell = spell))
            }
            (Some(spell), _) => Some(say!(lang, "place-when-spell", spell = spell)),
            (None, _) => None,
        };
        let (what, detail) = match (&self.symptom, when) {
            (Symptom::Board { variable, .. }, when) => (
                say!(lang, "place-board", when = when.unwrap_or_default()),
                Some(Part::Aside(match variable {
                    Some(variable) => say!(lang, "place-watched", variable = variable),
                    None => say!(lang, "place-printed"),
                })),
            ),
            (&Symptom::Elsewhere(count), _) => {
                let id = match self.phase {
                    Some(Phase::Read) => "place-elsewhere-read",
                    Some(Phase::Ice) => "place-elsewhere-ice",
                    Some(Phase::Explode) => "place-elsewhere-explode",
                    _ => "place-elsewhere-regroup",
                };
                (
                    say!(lang, id),
                    Some(Part::Aside(say!(lang, "place-elsewhere-seen", count = count))),
                )
            }
            (Symptom::Sum, _) => {
                (say!(lang, "place-sum"), Some(Part::Text(say!(lang, "place-sum-advice"))))
            }
            (Symptom::Crash(finding), when) => (
                when.map_or_else(
                    || say!(lang, "place-crash"),
                    |when| say!(lang, "place-crash-when", when = when),
                ),
                reason(finding, lang),
            ),
            (Symptom::Hang, when) => (
                when.map_or_else(
                    || say!(lang, "place-hang"),
                    |when| say!(lang, "place-hang-when", when = when),
                ),
                Some(Part::Text(say!(lang, "place-hang-advice"))),
            ),
        };
        self.code.note(Tone::Bad, what, source, lang).with(detail)
    }
}

impl Unplaced {
    /// Why the report gives no place.
    pub fn note(self, is_named: bool, lang: Lang) -> Option<Note> {
        let id = match self {
            Self::NoWatcher => "place-no-watcher",
            Self::AnsweredDifferently => "place-answered-differently",
            Self::TooLong => "place-too-long",
            Self::NoBoard => "place-no-board",
            Self::Unclear => "place-unclear",
            Self::AnotherBug => "place-another-bug",
        };
        let printing_helps = matches!(self, Self::NoWatcher | Self::NoBoard);
        (!is_named).then(|| {
            Note::new(Tone::Plain, say!(lang, id))
                .with(printing_helps.then(|| Part::Text(say!(lang, "place-print-advice"))))
        })
    }
}

impl Overrun {
    pub(crate) fn meaning(lang: Lang) -> String {
        say!(lang, "place-sentence", what = say!(lang, "place-overrun"))
    }

    /// The warning for the author of `source`, with the input unless that `is_shown` already.
    pub fn note(&self, source: Option<&str>, is_shown: bool, lang: Lang) -> Note {
        let note = self.code.note(Tone::Caution, say!(lang, "place-overrun"), source, lang);
        let note = note
            .with(reason(&self.finding, lang))
            .with([Part::Text(say!(lang, "place-overrun-advice"))]);
        let first_line = self.input.lines().next().unwrap_or_default();
        match is_shown {
            true => note,
            false if self.input.lines().count() > INPUT_LINES => {
                note.with([Part::Text(say!(lang, "place-overrun-large", start = first_line))])
            }
            false => note.with([
                Part::Text(say!(lang, "place-overrun-input")),
                Part::Input(self.input.clone()),
            ]),
        }
    }
}

impl Code {
    /// The sentence that `what` happens here, above the lines themselves.
    fn note(&self, tone: Tone, what: String, source: Option<&str>, lang: Lang) -> Note {
        let code = match (&self.function, self.line) {
            (Some(function), Some(line)) => {
                Some(say!(lang, "place-function-line", function = function, line = line))
            }
            (Some(function), None) => Some(say!(lang, "place-function", function = function)),
            (None, Some(line)) => Some(say!(lang, "place-line", line = line)),
            (None, None) => None,
        };
        let headline = match code {
            Some(code) => say!(lang, "place-sentence-at", what = what, code = code),
            None => say!(lang, "place-sentence", what = what),
        };
        Note::new(tone, headline).with(source.and_then(|source| self.quote(source)))
    }

    fn quote(&self, source: &str) -> Option<Part> {
        let first = self.line?;
        let last = self.last_line.clamp(first, first + QUOTED_LINES - 1);
        let numbered = (1..).zip(source.lines()).take(last).skip(first.checked_sub(1)?);
        let lines: Vec<(usize, _)> =
            numbered.map(|(number, line)| (number, line.replace('\t', "    "))).collect();
        let indents = lines.iter().filter_map(|(_, line)| line.find(|c| c != ' '));
        let (indent, width) = (indents.min()?, last.to_string().len());
        let quoted = lines.iter().map(|(number, line)| {
            let text =
                blizzard_messages::text::clipped(line.get(indent..).unwrap_or_default(), 120);
            format!("{number:>width$}  {text}").trim_end().to_owned() + "\n"
        });
        Some(Part::Quote(quoted.collect()))
    }
}

fn reason(finding: &Option<String>, lang: Lang) -> Option<Part> {
    Some(Part::Text(say!(lang, "place-sanitizer", finding = finding.as_deref()?)))
}
