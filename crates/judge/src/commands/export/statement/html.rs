//! The statement as HTML that needs no other file and no script.

use askama::Template;
use pulldown_cmark::Parser;

use super::{Illustration, Statement, portable};
use crate::commands::export::problem::{MEMORY_LIMIT_MIB, TIME_LIMIT_SECONDS};
use crate::commands::export::test_set::Test;

/// A whole page that holds `statements` one after the other.
pub(crate) fn page(statements: &[Statement], samples: &[Test]) -> anyhow::Result<String> {
    Ok(Page { statements, samples }.render()? + "\n")
}

/// Some of a statement's `source`, to go inside a page.
pub(crate) fn fragment(source: impl ToString) -> String {
    let markdown = portable(&source.to_string(), Illustration::data_url);
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, Parser::new(&markdown));
    html.replace("<img ", r#"<img style="max-width: 100%" "#)
}

#[derive(Template)]
#[template(path = "export/statement.html")]
struct Page<'a> {
    statements: &'a [Statement],
    samples: &'a [Test],
}
