// Adds the calls of watch.h to a C or C++ source, and keeps its line numbers.
//
// The command's watcher reads native addresses, which WebAssembly does not have. A source that this
// misreads, say for a loop hidden in a macro, fails to compile or answers differently, and so goes
// unwatched.

import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/cpp";

const LOOP = /^(For|While|Do)Statement$|^ForRangeLoop$/;
const STATEMENT = /Statement$|^ForRangeLoop$|^Declaration$/;
const DECLARATOR = /Declarator$|^Identifier$/;

export function withWatching(source: string): string {
  const insertions: [offset: number, code: string][] = [];
  const insert = (offset: number, code: string) => insertions.push([offset, ` ${code} `]);
  const text = ({ from, to }: SyntaxNode) => source.slice(from, to);
  const lineOf = ({ from }: SyntaxNode) => source.slice(0, from).split("\n").length;

  /** The calls that make a declaration's variables known, numbered from `slot` on. */
  function declared(
    declaration: SyntaxNode,
    slot: number,
    scope: "global" | "local" | "parameter",
  ) {
    if (declaration.getChild("extern")) return [];
    const variables = children(declaration, DECLARATOR).flatMap((it) => variableOf(it) ?? []);
    // An array that is passed belongs to the caller.
    const own = variables.filter(({ rank }) => scope !== "parameter" || rank === 0);
    return own.map(({ identifier, rank }, index) => {
      const name = text(identifier);
      const length = (array: string) => `sizeof ${array} / sizeof ${array}[0]`;
      const sized = {
        1: `&${name}[0], 0, ${length(name)}`,
        2: `&${name}[0][0], ${length(name)}, ${length(`${name}[0]`)}`,
      }[scope === "local" ? rank : 0];
      return `watching::declare(${slot + index}, "${name}", ${sized ?? name});`;
    });
  }

  /** Goes through statements that share a scope, which opens with so many variables. */
  function sequence(statements: SyntaxNode[], slots: number) {
    for (const statement of statements) {
      if (!/^(Compound|Case|Labeled)Statement$/.test(statement.name)) {
        insert(statement.from, `watching::at(${lineOf(statement)}, ${slots});`);
      }
      if (statement.name === "Declaration") {
        const calls = declared(statement, slots, "local");
        insert(statement.to, calls.join(""));
        slots += calls.length;
      } else if (LOOP.test(statement.name) || statement.name === "IfStatement") {
        const round = `watching::Round watching_round{${lineOf(statement)}, ${slots}};`;
        for (const body of children(statement, /Statement$|^ForRangeLoop$/)) {
          insert(body.from, LOOP.test(statement.name) ? `{ ${round}` : "{");
          sequence([body], slots);
          insert(body.to, "}");
        }
      } else {
        sequence(children(statement, STATEMENT), slots);
      }
    }
  }

  function watchFunction(definition: SyntaxNode) {
    const body = definition.getChild("CompoundStatement");
    let [head] = children(definition, /Declarator$/);
    while (head && head.name !== "FunctionDeclarator") [head] = children(head, /Declarator$/);
    if (!body || !head?.firstChild || definition.getChild("constexpr")) return;
    // An operator is part of the line that uses it.
    const name = /^(?:\w+::)*(\w+)$/.exec(text(head.firstChild))?.[1];
    if (!name) return;
    const calls: string[] = [];
    for (const parameter of children(head.getChild("ParameterList") ?? head, /Declaration$/)) {
      calls.push(...declared(parameter, calls.length, "parameter"));
    }
    insert(body.from + 1, `watching::Call watching_frame("${name}"); ${calls.join("")}`);
    sequence([body], calls.length);
  }

  parser.parse(source).iterate({
    enter({ node, name }) {
      if (name === "FunctionDefinition") return (watchFunction(node), false);
      if (name !== "Declaration" || node.parent?.name === "TemplateDeclaration") return;
      const global = (call: string, index: number) =>
        `static int watching_${node.from}_${index} = ${call}`;
      insert(node.to, declared(node, 0, "global").map(global).join(""));
    },
  });

  let copied = 0;
  const pieces = insertions
    .sort(([a], [b]) => a - b)
    .map(([offset, code]) => source.slice(copied, (copied = offset)) + code);
  return pieces.join("") + source.slice(copied);
}

function children(parent: SyntaxNode, names: RegExp): SyntaxNode[] {
  const found = [];
  for (let child = parent.firstChild; child; child = child.nextSibling) {
    if (names.test(child.name)) found.push(child);
  }
  return found;
}

/** What a declarator declares, and with how many pairs of brackets, unless it is no variable. */
function variableOf(declarator: SyntaxNode): { identifier: SyntaxNode; rank: number } | undefined {
  if (declarator.name === "Identifier") return { identifier: declarator, rank: 0 };
  if (declarator.name === "FunctionDeclarator") {
    // Without the types, `vector<int> line(n)` looks like a function that takes an `n`.
    const parameters = children(declarator.lastChild ?? declarator, /Declaration$/);
    const isValue = ({ firstChild }: SyntaxNode) =>
      firstChild?.name === "TypeIdentifier" && !firstChild.nextSibling;
    if (parameters.length === 0 || !parameters.every(isValue)) return;
  }
  const [inner] = children(declarator, DECLARATOR);
  const variable = inner && declarator.name !== "ParenthesizedDeclarator" && variableOf(inner);
  if (!variable) return;
  return { ...variable, rank: variable.rank + Number(declarator.name === "ArrayDeclarator") };
}
