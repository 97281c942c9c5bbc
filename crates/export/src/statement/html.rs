//! The statement as HTML that needs no other file and no script.

use askama::Template;
use blizzard_messages::Lang;
use pulldown_cmark::Parser;

use super::{ENGLISH, Illustration, STATEMENTS, Statement, portable};
use crate::Problem;
use crate::problem::{answer, input};

/// A whole page that holds `statements` one after the other.
pub(crate) fn page(statements: &[Statement], problem: &Problem) -> String {
    Page { statements, problem }.to_string() + "\n"
}

/// The statement as one HTML `<article>`, with its figures and samples. Each sample is a `.sample`.
pub fn statement_html(problem: &Problem, lang: Lang) -> String {
    let statement = STATEMENTS.iter().find(|it| it.lang == lang).unwrap_or(&ENGLISH);
    Article { statement, problem }.to_string()
}

/// Some of a statement's `source`, to go inside a page.
pub(crate) fn fragment(source: impl ToString) -> String {
    let markdown = portable(&source.to_string(), Illustration::data_url);
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, Parser::new(&markdown));
    html.replace("<img ", r#"<img style="max-width: 100%" "#)
}

#[derive(Template)]
#[template(path = "article.html")]
struct Article<'a> {
    statement: &'a Statement,
    problem: &'a Problem,
}

#[derive(Template)]
#[template(path = "statement.html")]
struct Page<'a> {
    statements: &'a [Statement],
    problem: &'a Problem,
}
