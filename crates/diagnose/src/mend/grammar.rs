//! What the five grammars call the same things.

use super::language::Language;
use super::syntax::Node;

/// What a node is, whatever its grammar calls it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Function,
    Block,
    Loop,
    If,
    Jump,
    Declaration,
    /// A statement that is one expression.
    Simple,
    Assignment,
    Binary,
    Element,
    Call,
    List,
    Parentheses,
    Name,
    Number,
    Truth,
    Other,
}

impl Node<'_> {
    pub(super) fn role_by_grammar(self) -> Role {
        match self.kind() {
            "function_definition"
            | "function_declaration"
            | "function_expression"
            | "arrow_function"
            | "method_declaration"
            | "method_definition"
            | "constructor_declaration" => Role::Function,
            "block" | "compound_statement" | "statement_block" | "module" => Role::Block,
            "program" if self.tree.language == Language::JavaScript => Role::Block,
            "for_statement"
            | "for_range_loop"
            | "enhanced_for_statement"
            | "for_in_statement"
            | "while_statement"
            | "do_statement" => Role::Loop,
            "if_statement" | "elif_clause" => Role::If,
            "break_statement" | "continue_statement" | "return_statement" => Role::Jump,
            "declaration"
            | "local_variable_declaration"
            | "field_declaration"
            | "lexical_declaration"
            | "variable_declaration" => Role::Declaration,
            "expression_statement" | "delete_statement" | "pass_statement" => Role::Simple,
            "assignment"
            | "augmented_assignment"
            | "assignment_expression"
            | "augmented_assignment_expression" => Role::Assignment,
            "binary_expression"
            | "binary_operator"
            | "comparison_operator"
            | "boolean_operator" => Role::Binary,
            "subscript" | "subscript_expression" | "array_access" => Role::Element,
            "call" | "call_expression" | "method_invocation" => Role::Call,
            "list" | "tuple" | "array" | "initializer_list" | "array_initializer"
            | "dictionary" | "argument_list" | "arguments" | "expression_list" => Role::List,
            "parenthesized_expression" | "condition_clause" => Role::Parentheses,
            "attribute" if self.text().starts_with("self.") => Role::Name,
            "identifier" if !self.is_member() => Role::Name,
            "integer" | "number" | "number_literal" | "decimal_integer_literal" => Role::Number,
            "true" | "false" => Role::Truth,
            _ => Role::Other,
        }
    }

    fn is_member(self) -> bool {
        let is_method = self.is_field("name") && self.parent().is_some_and(|it| it.is(Role::Call));
        is_method || self.is_field("attribute") || self.is_field("field")
    }
}
