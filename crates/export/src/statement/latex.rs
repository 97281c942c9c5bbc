//! The statement as the LaTeX of an ICPC package, which leaves the samples to the typesetter.

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};

use super::{FIGURES, KOREAN, Statement};
use crate::Problem;

/// problemtools sets its PDF with LuaLaTeX in a font without Hangul. This picks a font that has it,
/// if there is one, and is skipped on the way to HTML.
const HANGUL_FONT: &str = r"\ifplastex\else
\IfFontExistsTF{NanumMyeongjo}{%
  \fontspec{NanumMyeongjo}%
  \edef\rmdefault{\csname f@family\endcsname}\let\sfdefault\rmdefault
}{}
\fi
";

pub(crate) fn latex(statement: &Statement, problem: &Problem) -> String {
    let font = if statement.lang == KOREAN.lang { HANGUL_FONT } else { "" };
    let title = statement.parts().title;
    let body = convert(&statement.source_around(problem, ""));
    format!("{font}\\problemname{{{title}}}\n\n{}\n", body.trim_end())
}

/// Knows just the Markdown that the statements use. The tests convert them all.
fn convert(source: &str) -> String {
    let mut latex = String::new();
    let mut events = Parser::new_ext(source, Options::ENABLE_MATH);
    while let Some(event) = events.next() {
        latex += &match event {
            Event::Text(text) => escaped(&text),
            Event::Code(marbles) => format!("\\texttt{{{}}}", escaped(&marbles)),
            Event::InlineMath(formula) => format!("${}$", escaped(&formula)),
            Event::Start(Tag::Image { dest_url, .. }) => {
                events.find(|event| matches!(event, Event::End(TagEnd::Image)));
                figure(&dest_url)
            }
            Event::Start(Tag::Link { link_type: LinkType::Autolink, dest_url, .. }) => {
                events.find(|event| matches!(event, Event::End(TagEnd::Link)));
                format!("\\url{{{dest_url}}}")
            }
            other => markup(&other).to_owned(),
        };
    }
    latex
}

fn markup(event: &Event) -> &'static str {
    match event {
        Event::Start(Tag::Paragraph) => "",
        Event::End(TagEnd::Paragraph) => "\n\n",
        Event::Start(Tag::Heading { .. }) => "\\section*{",
        Event::End(TagEnd::Heading(_)) => "}\n\n",
        Event::Start(Tag::List(Some(1))) => "\\begin{enumerate}\n",
        Event::End(TagEnd::List(true)) => "\\end{enumerate}\n\n",
        Event::Start(Tag::Item) => "\\item ",
        Event::End(TagEnd::Item) | Event::SoftBreak => "\n",
        Event::Start(Tag::Strong) => "\\textbf{",
        Event::End(TagEnd::Strong) => "}",
        other => unreachable!("the statement uses Markdown that has no LaTeX form: {other:?}"),
    }
}

fn figure(address: &str) -> String {
    let figure = FIGURES.iter().find(|figure| figure.svg_name() == address);
    let figure = figure.expect("the statement shows only its own figures");
    format!(
        "\\begin{{center}}\n\\includegraphics[width={}\\textwidth]{{{}}}\n\\end{{center}}",
        figure.text_width_share,
        figure.png_name()
    )
}

/// The mathematical symbols occur only in formulas.
fn escaped(text: &str) -> String {
    let escape = |character| match character {
        '≤' => "\\le".into(),
        '×' => "\\times".into(),
        '−' => "-".into(),
        '²' => "^2".into(),
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{character}"),
        _ => character.to_string(),
    };
    text.chars().map(escape).collect()
}
