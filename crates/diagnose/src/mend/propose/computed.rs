//! Which expressions a switch can change: those whose value is worked out as the program runs.

use crate::mend::language::Language;
use crate::mend::syntax::{Node, Role};

/// How the kinds of node begin that hold only names and constants.
const STATIC_KINDS: [&str; 9] = [
    "import",
    "global",
    "nonlocal",
    "enum",
    "template_arg",
    "switch_label",
    "using",
    "package",
    "interpolation",
];

pub(super) fn is_computed(node: Node<'_>) -> bool {
    // Java takes `while (true)` for a promise that only a `break` or a `return` ends it.
    let is_endless =
        node.is(Role::Truth) && node.enclosing_loop().and_then(Node::condition) == Some(node);
    let is_static = |it: Node<'_>| STATIC_KINDS.iter().any(|kind| it.kind().starts_with(kind));
    !is_endless
        && !node
            .outwards()
            .any(|it| is_static(it) || is_constant(it) || is_declared(it) || is_case_label(it))
}

/// A declaration whose value the compiler needs: any outside C's functions, and a constant number.
fn is_constant(node: Node<'_>) -> bool {
    let language = node.tree.language;
    let mut words = node.text().split_whitespace().take(3);
    node.is(Role::Declaration)
        && (language == Language::C && node.function() == node.tree.root()
            || language.has_types()
                && !node.text().contains('[')
                && words.any(|it| ["const", "constexpr", "final"].contains(&it)))
}

/// A type, or a name that is being introduced.
fn is_declared(node: Node<'_>) -> bool {
    let is_loop = |it: Node<'_>| it.is(Role::Loop) || it.kind() == "for_in_clause";
    let has_value = ["init_declarator", "variable_declarator"].contains(&node.kind());
    node.is_field("type")
        || node.is_field("name")
        || node.is_field("declarator") && !has_value
        || node.is_field("left") && node.parent().is_some_and(is_loop)
        || node.kind().ends_with("parameters")
}

fn is_case_label(node: Node<'_>) -> bool {
    node.is_field("value") && node.parent().is_some_and(|it| it.kind() == "case_statement")
}
