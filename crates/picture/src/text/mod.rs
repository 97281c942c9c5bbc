//! A story as text for a terminal.
//!
//! Views are lazy streams of lines, so a caller that wants a few of them pays for no more.

mod bare;
mod beside;
mod cell;
mod columns;
mod grid;
mod plain;
mod unrolled;

use blizzard_messages::say;
use blizzard_messages::style::{FAINT, STRONG};

use beside::Parting;
use cell::Density;
use grid::Grid;

use super::story::Story;

/// Every spell of an official case.
const OVERVIEW_ROWS: usize = 100;

type TextLines<'a> = Box<dyn Iterator<Item = String> + 'a>;

/// How the marbles are laid out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// As grids, where they fit.
    Boards,
    /// As the spiral unrolled.
    Line,
}

/// A story fitted to the terminal's width.
pub struct View<'a> {
    story: &'a Story,
    layout: Layout,
    width: usize,
    parting: Option<Parting>,
    /// None if the line is shown: by choice, or because the boards are too wide.
    grid: Option<Grid>,
}

impl<'a> View<'a> {
    /// The view for a terminal of `width` columns.
    pub fn new(story: &'a Story, layout: Layout, width: usize) -> Self {
        let parting = Parting::find(story);
        let room = if parting.is_some() { width.saturating_sub(columns::GAP) / 2 } else { width };
        let grid =
            Grid::fitting(story.case.board().size(), room).filter(|_| layout == Layout::Boards);
        Self { story, layout, width, parting, grid }
    }

    /// The whole view, however long.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        let phases = match &self.parting {
            Some(parting) => self.beside(parting),
            None => self.plain(),
        };
        let density = self.grid.as_ref().map_or(Density::Roomy, |grid| grid.density);
        let mut opening = self.opening(Some(density));
        if self.grid.is_none() && self.layout == Layout::Boards {
            opening
                .insert(1, faint(say!(self.story.lang, "picture-unrolled", columns = self.width)));
        }
        opening.into_iter().chain(phases).chain(std::iter::once_with(|| self.ending()))
    }

    /// The whole view if it has at most `limit` lines, and otherwise a summary of about that many,
    /// which ends with `advice` on how to see more.
    pub fn summed_up_beyond(&self, limit: usize, advice: &str) -> String {
        let mut lines: Vec<_> = self.lines().take(limit + 1).collect();
        if lines.len() > limit {
            lines = self.summary(limit, advice);
        }
        lines.join("\n") + "\n"
    }

    fn summary(&self, limit: usize, advice: &str) -> Vec<String> {
        let (mut lines, remark) = match &self.parting {
            Some(parting) => {
                let (density, points) = self.turning_points(parting, limit);
                ([self.opening(Some(density)), points].concat(), "picture-only-turning-points")
            }
            None => (
                [self.opening(None), self.overview(limit.min(OVERVIEW_ROWS))].concat(),
                "picture-only-overview",
            ),
        };
        lines.extend([self.ending(), faint(say!(self.story.lang, remark)), faint(advice)]);
        lines
    }

    /// The title, with the legend for cells of this density, and what a model does.
    fn opening(&self, density: Option<Density>) -> Vec<String> {
        let mut title = vec![format!("{STRONG}{}{STRONG:#}", self.story.title())];
        title.extend(
            density
                .into_iter()
                .flat_map(|density| density.legend(self.parting.is_some(), self.story.lang)),
        );
        let mut lines = columns::phrases(title, self.width);
        let lang = self.story.lang;
        lines.extend(self.story.wrong_name().map(|name| match &self.parting {
            Some(parting) => parting.sentence(&name, lang),
            None => say!(lang, "picture-no-difference", name = name),
        }));
        lines.push(String::new());
        lines
    }

    fn capacity(&self) -> usize {
        self.story.case.board().capacity()
    }

    fn ending(&self) -> String {
        format!("{STRONG}{}{STRONG:#}", self.story.ending())
    }
}

fn faint(text: impl std::fmt::Display) -> String {
    format!("{FAINT}{text}{FAINT:#}")
}
