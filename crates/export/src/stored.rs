//! Reading the settings of a package that any release exported, and changing its time limit.
//!
//! The limit is changed in the text, and not by exporting again. That keeps the setter's edits, and
//! all that only an earlier release could write.

use std::ops::Range;
use std::time::Duration;

use blizzard_messages::{Lang, say};

use crate::problem::seconds;
use crate::{Error, Files, Format};

/// A place where a judge reads the time limit: the number after `lead` in `file`.
pub(crate) struct TimeSetting {
    pub(crate) file: &'static str,
    pub(crate) lead: &'static str,
    pub(crate) in_milliseconds: bool,
}

/// What a format's packages are told by, and where they keep their settings.
pub(crate) struct Marks {
    /// A file that no format later in [`Format::ALL`] has.
    pub(crate) file: &'static str,
    pub(crate) time: &'static [TimeSetting],
    /// What else must change in the first of those files, given its text with the new limit.
    pub(crate) adjust: fn(String, Duration) -> String,
    /// What puts right a fault that an earlier release wrote into [`file`](Self::file).
    pub(crate) repair: fn(String) -> String,
    /// A file, and a word that it holds only if there are subtasks.
    pub(crate) subtasks: Option<(&'static str, &'static str)>,
}

impl Marks {
    pub(crate) const NONE: Self =
        Self { file: "", time: &[], adjust: |text, _| text, repair: |text| text, subtasks: None };
}

impl Format {
    /// The format of a package that has these `paths`.
    pub fn of<'a>(paths: impl Iterator<Item = &'a str> + Clone) -> &'static Self {
        let is_it = |format: &&Self| paths.clone().any(|path| is_named(path, format.marks.file));
        Self::ALL.iter().rfind(is_it).unwrap_or(&Self::ALL[0])
    }

    /// Whether it has a place for a time limit.
    pub fn holds_time_limit(&self) -> bool {
        !self.marks.time.is_empty()
    }

    /// The time limit of the package `files`, if it has one.
    pub fn time_limit_in(&self, files: &Files) -> Option<Duration> {
        let setting = self.marks.time.first()?;
        let (_, text) = text_of(files, setting.file)?;
        let number: f64 = text[numbers_after(setting.lead, text).next()?].parse().ok()?;
        let milliseconds = if setting.in_milliseconds { number } else { number * 1000.0 };
        Some(Duration::from_millis(milliseconds.round() as u64))
    }

    /// Whether the package `files` scores by subtasks.
    pub fn has_subtasks_in(&self, files: &Files) -> bool {
        let says_so = |(file, word)| text_of(files, file).is_some_and(|(_, it)| it.contains(word));
        self.marks.subtasks.is_some_and(says_so)
    }

    /// Puts right what an earlier release wrote wrongly into the package `files`.
    pub fn repair(&self, files: &mut Files) {
        if let Some((path, text)) = text_of(files, self.marks.file) {
            files.replace(path.to_owned(), (self.marks.repair)(text.to_owned()));
        }
    }

    /// Gives the package `files` another time limit, in its settings and its statements.
    pub fn set_time_limit(&self, files: &mut Files, limit: Duration) -> Result<(), Error> {
        for (index, setting) in self.marks.time.iter().enumerate() {
            let found = text_of(files, setting.file);
            let found =
                found.filter(|(_, text)| numbers_after(setting.lead, text).next().is_some());
            let (path, text) = found.ok_or(Error::NoTimeSetting(setting.file))?;
            let number = match setting.in_milliseconds {
                true => limit.as_millis().to_string(),
                false => seconds(limit).to_string(),
            };
            let text = with_number(text, setting.lead, &number);
            let text = if index == 0 { (self.marks.adjust)(text, limit) } else { text };
            files.replace(path.to_owned(), text);
        }
        let restated: Vec<_> = (statements(files))
            .map(|(path, text)| {
                let restate = |text: String, lead: String| {
                    with_number(&text, &lead, &seconds(limit).to_string())
                };
                (path.to_owned(), stated_leads().into_iter().fold(text.to_owned(), restate))
            })
            .collect();
        restated.into_iter().for_each(|(path, text)| files.replace(path, text));
        Ok(())
    }
}

impl Files {
    /// The statements in which [`Format::set_time_limit`] finds no limit to change.
    pub fn statements_without_time_limit(&self) -> impl Iterator<Item = &str> {
        let states_it = |text| stated_leads().iter().any(|it| numbers_after(it, text).count() > 0);
        let statements = self.iter().filter(|(path, _)| is_statement(path));
        statements
            .filter(move |(_, content)| !str::from_utf8(content).is_ok_and(states_it))
            .map(|(path, _)| path)
    }
}

/// The words before the limit in a statement. Every release has had the same.
fn stated_leads() -> [String; Lang::ALL.len()] {
    Lang::ALL.map(|lang| {
        let stated = say!(lang, "statement-time-limit", seconds = "\0");
        stated.split('\0').take(1).collect()
    })
}

fn is_statement(path: &str) -> bool {
    [".md", ".tex", ".html", "problem.json"].iter().any(|end| path.ends_with(end))
}

fn statements(files: &Files) -> impl Iterator<Item = (&str, &str)> {
    texts(files).filter(|(path, _)| is_statement(path))
}

fn texts(files: &Files) -> impl Iterator<Item = (&str, &str)> {
    files.iter().filter_map(|(path, content)| Some((path, str::from_utf8(content).ok()?)))
}

/// An archive may hold the package in a folder.
fn is_named(path: &str, name: &str) -> bool {
    path.strip_suffix(name).is_some_and(|folder| folder.is_empty() || folder.ends_with('/'))
}

fn text_of<'a>(files: &'a Files, name: &str) -> Option<(&'a str, &'a str)> {
    texts(files).find(|(path, _)| is_named(path, name))
}

/// Where a number follows `lead`, which must not be the end of a longer word or number.
fn numbers_after<'a>(lead: &'a str, text: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
    let is_numeral = |c: char| c.is_ascii_digit() || c == '.';
    text.match_indices(lead).filter_map(move |(at, _)| {
        let is_inside =
            text[..at].ends_with(|c: char| is_numeral(c) || c.is_ascii_alphabetic() || c == '_');
        let rest = &text[at + lead.len()..];
        let number =
            rest[..rest.find(|c| !is_numeral(c)).unwrap_or(rest.len())].trim_end_matches('.');
        let start = at + lead.len();
        (!is_inside && !number.is_empty()).then_some(start..start + number.len())
    })
}

fn with_number(text: &str, lead: &str, number: &str) -> String {
    let mut changed = text.to_owned();
    let places: Vec<_> = numbers_after(lead, text).collect();
    places.into_iter().rev().for_each(|place| changed.replace_range(place, number));
    changed
}
