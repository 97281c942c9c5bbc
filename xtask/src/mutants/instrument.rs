//! Rewriting a source so that it holds all its mutants at once, each behind a switch.
//!
//! `a + b` becomes `if crate::is_on(7) { a - b } else { a + b }`. One build then serves them all.

use std::collections::HashSet;

use quote::ToTokens;
use syn::visit_mut::{self, VisitMut};
use syn::{BinOp, Expr, Item, Lit, Stmt, UnOp, parse_quote};

use super::lists::Entry;

/// Goes at the end of the crate's root. The variable `MUTANT` chooses one by its number.
pub(super) const SWITCH: &str = r#"
static MUTANT: std::sync::atomic::AtomicUsize = std::sync::atomic::AtomicUsize::new(usize::MAX);

#[inline(always)]
fn is_on(number: usize) -> bool {
    // SAFETY: written only before `main`. A plain read can be kept in a register.
    unsafe { *MUTANT.as_ptr() == number }
}

#[used]
#[cfg_attr(target_os = "linux", unsafe(link_section = ".init_array"))]
#[cfg_attr(target_os = "macos", unsafe(link_section = "__DATA,__mod_init_func"))]
static CHOOSE: extern "C" fn() = {
    extern "C" fn choose() {
        let number = std::env::var("MUTANT").map_or(usize::MAX, |number| number.parse().unwrap());
        MUTANT.store(number, std::sync::atomic::Ordering::Relaxed);
    }
    choose
};
"#;

/// These choose a back end or print one. The comparison runs every back end, whichever is chosen.
const SPARED: [&str; 4] = ["detect", "is_fast", "has_fast_pext", "fmt"];

pub(super) struct Mutant {
    /// `file::function: old => new`, which stays the same when other code changes.
    pub(super) name: String,
    pub(super) is_planted: bool,
}

pub(super) struct Instrumenter<'a> {
    pub(super) mutants: Vec<Mutant>,
    /// The crate's constants that are numbers.
    numbers: HashSet<String>,
    planted: &'a [Entry],
    file: String,
    function: String,
    /// The smallest expression that tells a number from the others like it.
    context: String,
}

impl<'a> Instrumenter<'a> {
    pub(super) fn new(numbers: HashSet<String>, planted: &'a [Entry]) -> Self {
        let [file, function, context] = Default::default();
        Self { mutants: Vec::new(), numbers, planted, file, function, context }
    }

    pub(super) fn rewrite(&mut self, name: &str, source: &str) -> syn::Result<String> {
        let mut file = syn::parse_file(source)?;
        self.file = name.to_owned();
        self.visit_file_mut(&mut file);
        Ok(file.to_token_stream().to_string())
    }

    /// Lists a mutant, and gives the test for its switch.
    fn add(&mut self, change: String, is_planted: bool) -> Expr {
        let first = format!("{}::{}: {change}", self.file, self.function);
        let (mut name, mut count) = (first.clone(), 1);
        while self.mutants.iter().any(|mutant| mutant.name == name) {
            count += 1;
            name = format!("{first} #{count}");
        }
        let number = self.mutants.len();
        self.mutants.push(Mutant { name, is_planted });
        parse_quote!(crate::is_on(#number))
    }

    /// What may stand in place of `expr`, with words for the change.
    fn variants(&self, expr: &Expr) -> Vec<(String, Expr)> {
        let (old, context) = (text(expr), &self.context);
        let nudged = |by: &[&str]| {
            let nudge = |by| (format!("{old} => {old} {by} in {context}"), format!("{old} {by}"));
            by.iter().map(nudge).map(|(change, new)| (change, expression(&new))).collect()
        };
        let mut new = expr.clone();
        let change = match &mut new {
            Expr::Lit(literal) => match &mut literal.lit {
                Lit::Int(zero) if zero.base10_digits() == "0" => return nudged(&["+ 1"]),
                Lit::Int(_) | Lit::Byte(_) => return nudged(&["+ 1", "- 1"]),
                Lit::Bool(truth) => {
                    truth.value = !truth.value;
                    format!("{old} => {} in {context}", truth.value)
                }
                _ => return Vec::new(),
            },
            Expr::Path(_) if self.numbers.contains(&old) => return nudged(&["+ 1", "- 1"]),
            Expr::Unary(not) if matches!(not.op, UnOp::Not(_)) => {
                return vec![(format!("{old} => {}", text(&not.expr)), *not.expr.clone())];
            }
            Expr::Binary(binary) if let Some(other) = other_operator(binary.op) => {
                let change = format!("{} => {} in {old}", text(&binary.op), text(&other));
                binary.op = other;
                change
            }
            Expr::MethodCall(call) if call.method == "min" || call.method == "max" => {
                call.method =
                    if call.method == "min" { parse_quote!(max) } else { parse_quote!(min) };
                format!("{old} => {}", call.method)
            }
            _ => return Vec::new(),
        };
        vec![(change, new)]
    }

    fn visit_function(&mut self, signature: &mut syn::Signature, body: &mut syn::Block) {
        if !SPARED.iter().any(|name| signature.ident == name) {
            let outer = std::mem::replace(&mut self.function, signature.ident.to_string());
            signature.constness = None;
            self.visit_block_mut(body);
            self.function = outer;
        }
    }
}

impl VisitMut for Instrumenter<'_> {
    fn visit_item_mut(&mut self, item: &mut Item) {
        match item {
            Item::Fn(function) => self.visit_function(&mut function.sig, &mut function.block),
            Item::Impl(_) | Item::Trait(_) => visit_mut::visit_item_mut(self, item),
            // A table that the compiler would fill in is filled in at run time instead.
            Item::Const(syn::ItemConst { ident, ty, expr, .. })
            | Item::Static(syn::ItemStatic { ident, ty, expr, .. })
                if matches!(**expr, Expr::Block(_)) =>
            {
                self.function = ident.to_string();
                self.visit_expr_mut(expr);
                *item = parse_quote! {
                    static #ident: std::sync::LazyLock<#ty> = std::sync::LazyLock::new(|| #expr);
                };
            }
            _ => {}
        }
    }

    fn visit_impl_item_mut(&mut self, item: &mut syn::ImplItem) {
        if let syn::ImplItem::Fn(function) = item {
            self.visit_function(&mut function.sig, &mut function.block);
        }
    }

    fn visit_trait_item_fn_mut(&mut self, function: &mut syn::TraitItemFn) {
        if let Some(body) = &mut function.default {
            self.visit_function(&mut function.sig, body);
        }
    }

    // These must be known to the compiler.
    fn visit_attribute_mut(&mut self, _: &mut syn::Attribute) {}
    fn visit_generic_argument_mut(&mut self, _: &mut syn::GenericArgument) {}
    fn visit_pat_mut(&mut self, _: &mut syn::Pat) {}
    fn visit_type_mut(&mut self, _: &mut syn::Type) {}
    fn visit_expr_repeat_mut(&mut self, repeat: &mut syn::ExprRepeat) {
        self.visit_expr_mut(&mut repeat.expr);
    }

    fn visit_stmt_mut(&mut self, statement: &mut Stmt) {
        let old = text(statement);
        self.context = old.clone();
        visit_mut::visit_stmt_mut(self, statement);
        if let Stmt::Expr(expr, Some(_)) = statement
            && !matches!(expr, Expr::Return(_) | Expr::Break(_) | Expr::Continue(_))
        {
            let is_on = self.add(format!("without {old}"), false);
            *statement = parse_quote!(if !#is_on { #statement });
        }
    }

    fn visit_expr_mut(&mut self, expr: &mut Expr) {
        let (old, place) = (text(expr), format!("{}::{}", self.file, self.function));
        let mechanical = self.variants(expr).into_iter().map(|(change, new)| (change, new, false));
        let planted = self.planted.iter().filter_map(|entry| entry.replacement(&place, &old));
        let planted = planted.map(|new| (format!("{old} => {new}"), expression(new), true));
        let variants: Vec<_> = mechanical.chain(planted).collect();

        let outer = std::mem::replace(&mut self.context, old);
        visit_mut::visit_expr_mut(self, expr);
        self.context = outer;
        for (change, new, is_planted) in variants {
            let is_on = self.add(change, is_planted);
            *expr = parse_quote!((if #is_on { #new } else { #expr }));
        }
    }
}

fn other_operator(operator: BinOp) -> Option<BinOp> {
    const SWAPS: [(&str, &str); 8] = [
        ("+", "-"),
        ("&", "|"),
        ("<<", ">>"),
        ("<", "<="),
        (">", ">="),
        ("==", "!="),
        ("&&", "||"),
        ("*", "/"),
    ];
    const ONE_WAY: [(&str, &str); 5] =
        [("^", "|"), ("%", "/"), ("+=", "-="), ("&=", "|="), ("|=", "&=")];
    let old = text(&operator);
    let mut changes = SWAPS.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]).chain(ONE_WAY);
    syn::parse_str(changes.find(|&(from, _)| from == old)?.1).ok()
}

fn expression(code: &str) -> Expr {
    syn::parse_str(code).unwrap_or_else(|error| panic!("`{code}` is no expression: {error}"))
}

/// The code on one line, spaced much as rustfmt would.
fn text(code: &impl ToTokens) -> String {
    let tight = [(" . ", "."), (" :: ", "::"), (" ,", ","), (" ;", ";"), (" ?", "?"), ("! ", "!")];
    let spaced = code.to_token_stream().to_string().replace('\n', " ");
    let mut text = tight.iter().fold(spaced, |text, (wide, narrow)| text.replace(wide, narrow));
    for (index, _) in text.clone().rmatch_indices(' ') {
        let is_call = text[..index].ends_with(|c: char| c.is_alphanumeric() || c == '_');
        if is_call && text[index + 1..].starts_with(['(', '[']) {
            text.remove(index);
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_operator_number_and_statement_gets_its_mutants() {
        let planted = Entry::parse_all("# Narrow.\nx::f: a[0] => a[0] as u8 as usize\n");
        let mut instrumenter = Instrumenter::new(["SIZE".to_owned()].into(), &planted);
        let source = "fn f(a: [usize; 2]) { g(a[0] < SIZE); } mod tests { fn t() { 1 + 1; } }";
        let rewritten = instrumenter.rewrite("x", source).unwrap();
        assert!(rewritten.contains("if crate :: is_on (4usize) { a [0] <= SIZE }"), "{rewritten}");
        assert_eq!(
            instrumenter.mutants.iter().map(|mutant| &mutant.name).collect::<Vec<_>>(),
            [
                "x::f: 0 => 0 + 1 in a[0]",
                "x::f: a[0] => a[0] as u8 as usize",
                "x::f: SIZE => SIZE + 1 in a[0] < SIZE",
                "x::f: SIZE => SIZE - 1 in a[0] < SIZE",
                "x::f: < => <= in a[0] < SIZE",
                "x::f: without g(a[0] < SIZE);",
            ]
        );
    }
}
