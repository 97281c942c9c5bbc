//! A place as a tutor would say it.

use blizzard_check::excerpt;
use blizzard_messages::{Lang, Note, Part, Tone, say};

use super::{Code, Overrun, Phase, Place, Symptom, Unplaced};

/// No more of the source is quoted.
const QUOTED_LINES: usize = 40;
/// Nor more of an input.
const INPUT_LINES: usize = 20;

impl Place {
    /// What to tell the author of `source`.
    pub fn note(&self, source: Option<&str>, lang: Lang) -> Note {
        let spell = self.spell.unwrap_or(1);
        let when = match self.phase {
            Some(Phase::Read) => say!(lang, "place-when-read"),
            Some(Phase::Ice) => say!(lang, "place-when-ice", spell = spell),
            Some(Phase::Explode) => say!(lang, "place-when-explode", spell = spell),
            Some(Phase::Regroup) => say!(lang, "place-when-regroup", spell = spell),
            _ => say!(lang, "place-when-spell", spell = spell),
        };
        let advice = |id| Some(Part::Text(say!(lang, id)));
        let (what, detail) = match &self.symptom {
            Symptom::Board { variable, is_skipped, .. } => {
                let detail = match (variable, is_skipped) {
                    (Some(name), true) => Part::Text(say!(lang, "place-skipped", variable = name)),
                    (Some(name), false) => {
                        Part::Aside(say!(lang, "place-watched", variable = name))
                    }
                    (None, _) => Part::Aside(say!(lang, "place-printed")),
                };
                (say!(lang, "place-board", when = when), Some(detail))
            }
            Symptom::NothingExplodes { .. } => (
                say!(lang, "place-nothing-explodes", spell = spell),
                advice("place-explode-advice"),
            ),
            Symptom::StopsEarly => (say!(lang, "place-stops-early", spell = spell), None),
            Symptom::Sum => (say!(lang, "place-sum"), advice("place-sum-advice")),
            Symptom::Crash(finding) => (say!(lang, "place-crash"), reason(finding, lang)),
            Symptom::Hang => (say!(lang, "place-hang"), advice("place-hang-advice")),
            &Symptom::Slow(share) => {
                (say!(lang, "place-slow", percent = share), advice("place-slow-advice"))
            }
            Symptom::Mended => (say!(lang, "place-mended"), None),
        };
        self.code.note(Tone::Bad, what, source, lang).with(detail)
    }
}

impl Unplaced {
    /// Why the report gives no place, unless its mistake `is_named` and that says enough.
    pub fn note(&self, is_named: bool, lang: Lang) -> Option<Note> {
        let (id, detail) = match self {
            Self::WatcherFailed(why) => {
                ("place-watcher-failed", Some(Part::Quote(excerpt::of_message(&why.say(lang)))))
            }
            _ if is_named => return None,
            Self::NoWatcher => {
                ("place-no-watcher", Some(Part::Text(say!(lang, "place-print-advice"))))
            }
            Self::NoBoard => ("place-no-board", Some(Part::Text(say!(lang, "place-print-advice")))),
            Self::AnsweredDifferently => ("place-answered-differently", None),
            Self::TooLong => ("place-too-long", None),
            Self::Unclear => ("place-unclear", None),
        };
        Some(Note::new(Tone::Plain, say!(lang, id)).with(detail))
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
        let input = self.case.to_string();
        let first_line = input.lines().next().unwrap_or_default();
        match is_shown {
            true => note,
            false if input.lines().count() > INPUT_LINES => {
                note.with([Part::Text(say!(lang, "place-overrun-large", start = first_line))])
            }
            false => note
                .with([Part::Text(say!(lang, "place-overrun-input")), Part::Input(input.clone())]),
        }
    }
}

impl Code {
    /// "change(), line 57", or as much of that as is known.
    pub fn in_words(&self, lang: Lang) -> Option<String> {
        Some(match (&self.function, self.line) {
            (Some(function), Some(line)) => {
                say!(lang, "place-function-line", function = function, line = line)
            }
            (Some(function), None) => say!(lang, "place-function", function = function),
            (None, line) => say!(lang, "place-line", line = line?),
        })
    }

    /// The sentence that `what` happens here, above the lines themselves.
    fn note(&self, tone: Tone, what: String, source: Option<&str>, lang: Lang) -> Note {
        let headline = match self.in_words(lang) {
            Some(code) => say!(lang, "place-sentence-at", what = what, code = code),
            None => say!(lang, "place-sentence", what = what),
        };
        Note::new(tone, headline).with(source.and_then(|source| self.quote(source)))
    }

    fn quote(&self, source: &str) -> Option<Part> {
        // The board went wrong at the end of these lines, so it is their start that may be left out.
        let [first, last] = self.lines()?;
        let first = first.max(last.saturating_sub(QUOTED_LINES - 1));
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
