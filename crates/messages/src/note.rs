//! One thing to tell a person, in a form that a terminal and a page can both show.

use anstyle::Style;
use serde::Serialize;

use crate::style::{BAD, CAUTION, FAINT, GOOD};
use crate::text::{harmless, harmless_lines, padded, visible_width, wrapped};

/// A sentence, and what backs it. All of it is plain text: whoever shows it makes it harmless.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Note {
    /// The sentence.
    pub headline: String,
    /// The colour of the headline.
    pub tone: Tone,
    /// The words of the headline that take the colour, if not all do.
    pub emphasis: Option<String>,
    /// What stands below it.
    pub parts: Vec<Part>,
}

/// What kind of news something is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    /// None.
    Plain,
    /// All is well.
    Good,
    /// Something is wrong.
    Bad,
    /// Something deserves a look.
    Caution,
}

/// A block below a headline.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    /// A paragraph.
    Text(String),
    /// A paragraph that may be skipped.
    Aside(String),
    /// Lines from a program or its source, set off so that they cannot pass for ours.
    Quote(String),
    /// An input, shown so that it can be copied.
    Input(String),
    /// Labels and their values, in two columns.
    Fields(Vec<(String, String, Tone)>),
}

impl Note {
    /// A headline alone.
    pub fn new(tone: Tone, headline: String) -> Self {
        Self { headline, tone, emphasis: None, parts: Vec::new() }
    }

    /// With only these words of the headline in colour.
    pub fn stressing(self, words: impl Into<String>) -> Self {
        Self { emphasis: Some(words.into()), ..self }
    }

    /// With `parts` added.
    pub fn with(mut self, parts: impl IntoIterator<Item = Part>) -> Self {
        self.parts.extend(parts);
        self
    }

    /// As styled lines for a terminal of `width` columns.
    pub fn for_terminal(&self, width: usize) -> String {
        let (headline, style) = (harmless(&self.headline), self.tone.style());
        let words = self.emphasis.as_ref().map_or_else(|| headline.clone(), harmless);
        let headline = headline.replacen(&words, &format!("{style}{words}{style:#}"), 1);
        let parts = self.parts.iter().map(|part| part.for_terminal(width));
        wrapped("", &headline, width) + "\n" + &parts.collect::<String>()
    }
}

impl Part {
    /// As styled lines for a terminal of `width` columns.
    pub fn for_terminal(&self, width: usize) -> String {
        let paragraph = |text: String| wrapped("  ", &text, width) + "\n";
        match self {
            Self::Text(text) => paragraph(harmless_lines(text)),
            Self::Aside(text) => paragraph(format!("{FAINT}{}{FAINT:#}", harmless_lines(text))),
            Self::Quote(text) => text
                .lines()
                .map(|line| format!("  {FAINT}|{FAINT:#} {}\n", harmless(line)))
                .collect(),
            Self::Input(text) => format!("\n{}\n", harmless_lines(text)),
            Self::Fields(fields) => {
                let column = fields.iter().map(|(label, ..)| visible_width(label)).max();
                let row = |(label, value, tone): &(String, String, Tone)| {
                    let (label, style) = (padded(label, column.unwrap_or(0)), tone.style());
                    format!("  {label} {style}{}{style:#}\n", harmless(value))
                };
                fields.iter().map(row).collect()
            }
        }
    }
}

impl Tone {
    /// Its style on a terminal.
    pub fn style(self) -> Style {
        match self {
            Self::Plain => Style::new(),
            Self::Good => GOOD,
            Self::Bad => BAD,
            Self::Caution => CAUTION,
        }
    }
}
