// Changes to a JavaScript source, which all keep its line numbers.

import type { AnyNode, ImportDeclaration, Program } from "acorn";

/** Puts `text` in place of the source from `start` to `end`. */
export type Edit = [start: number, end: number, text: string];

/** The global function that a profiled program calls, with a line and its function's name. */
export const AT = "$profilerAt";

export function edited(source: string, edits: Edit[]): string {
  let copied = 0;
  const pieces = edits
    .sort(([a, aEnd], [b, bEnd]) => a - b || aEnd - bEnd)
    .map(([start, end, text]) => {
      const before = source.slice(copied, start);
      copied = end;
      return before + text + source.slice(start, end).replace(/[^\n]/g, "");
    });
  return pieces.join("") + source.slice(copied);
}

/** Turns imports into calls of `require`. */
export function requires(tree: Program): Edit[] {
  const required = ({ specifiers, source }: ImportDeclaration) =>
    specifiers.map((it) => {
      const member =
        it.type === "ImportSpecifier" && it.imported.type === "Identifier"
          ? `.${it.imported.name}`
          : "";
      return `const ${it.local.name} = globalThis.require(${source.raw})${member};`;
    });
  const imports = tree.body.filter((node) => node.type === "ImportDeclaration");
  return imports.map((node) => [node.start, node.end, required(node).join("")]);
}

/** Calls `AT` before each statement of a block, and in each round of a loop. */
export function lineCalls(tree: Program): Edit[] {
  const edits: Edit[] = [];
  const insert = (offset: number, code: string) => edits.push([offset, offset, code]);
  function visit(node: AnyNode, name: string) {
    const at = ({ loc }: AnyNode) => `;${AT}(${loc?.start.line}, "${name}");`;
    const loopBody =
      /^(For\w*|While|DoWhile)Statement$/.test(node.type) && "body" in node && node.body;
    for (const child of Object.values(node).flat().filter(isNode)) {
      if (child === loopBody) insert(child.start, `{${at(node)}`);
      if (/^(Program|BlockStatement)$/.test(node.type) && !("directive" in child)) {
        insert(child.start, at(child));
      }
      visit(child, nameGiven(node, child) ?? name);
      if (child === loopBody) insert(child.end, "}");
    }
  }
  visit(tree, "");
  return edits;
}

function isNode(value: unknown): value is AnyNode {
  return value instanceof Object && "type" in value && "start" in value;
}

/** A function without a name is part of the one around it. */
function nameGiven(parent: AnyNode, child: AnyNode): string | undefined {
  if (!child.type.includes("Function")) return;
  const names = [child, parent].map((it) => ("id" in it && it.id) || ("key" in it && it.key));
  return names.flatMap((it) => (it && it.type === "Identifier" ? it.name : []))[0];
}
