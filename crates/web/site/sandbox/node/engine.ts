// JavaScript on the browser's own engine. A worker serves one run.

import { type ImportDeclaration, parse, type Program } from "acorn";
import type { Ending } from "../../protocol";
import { pretendToBeNode } from "./globals";
import { lackBehind } from "./lacking";
import { exited, Halt, Recording, serve, SOURCE_NAME } from "../service";

serve<string>({
  build({ source }) {
    const text = source.replace(/^#!/, "//");
    const errors: (SyntaxError & { pos: number; loc: { line: number; column: number } })[] = [];
    for (const sourceType of ["commonjs", "module"] as const) {
      try {
        const tree = parse(text, { ecmaVersion: "latest", sourceType });
        // On the first line, so that the others keep their numbers.
        const head =
          sourceType === "module" ? "async function () { 'use strict';" : "function () {";
        return { program: `(${head}${withRequires(text, tree)}\n})\n//# sourceURL=${SOURCE_NAME}` };
      } catch (error) {
        errors.push(error as (typeof errors)[0]);
      }
    }
    const [{ message, loc }] = errors.sort((a, b) => b.pos - a.pos);
    const quote = `${text.split("\n")[loc.line - 1]}\n${" ".repeat(loc.column)}^`;
    return { refusal: `${SOURCE_NAME}:${loc.line}\n${quote}\nSyntaxError: ${message}` };
  },

  run({ program, order }) {
    const recording = new Recording(order);
    return new Promise((resolve) => {
      const end = (ending: Ending | Error) => resolve(recording.finish(ending));
      const crash = (error: unknown) => {
        if (error instanceof Halt) return end(error);
        const lacks = lackBehind(error);
        if (lacks) return resolve({ lacks });
        const frames = (error instanceof Error && error.stack?.split("\n")) || [];
        const own = frames.filter((frame) => frame.includes(SOURCE_NAME)).slice(0, 10);
        recording.write("stderr", [String(error), ...own].join("\n"));
        end(
          /allocation failed|out of memory/i.test(String(error))
            ? { Exceeded: "Memory" }
            : exited(1),
        );
      };
      addEventListener("error", (event) => (event.preventDefault(), crash(event.error)));
      addEventListener(
        "unhandledrejection",
        (event) => (event.preventDefault(), crash(event.reason)),
      );
      const untilIdle = pretendToBeNode(order, recording, end);
      const main = async () => (0, eval)(program).call({});
      main().catch(crash);
      untilIdle().then((code) => end(exited(code)), crash);
    });
  },
});

/** `text` with its imports turned into calls of `require`, on the same lines. */
function withRequires(text: string, tree: Program): string {
  const imports = tree.body.filter((node) => node.type === "ImportDeclaration");
  const required = ({ specifiers, source }: ImportDeclaration) =>
    specifiers.map((it) => {
      const member =
        it.type === "ImportSpecifier" && it.imported.type === "Identifier"
          ? `.${it.imported.name}`
          : "";
      return `const ${it.local.name} = globalThis.require(${source.raw})${member};`;
    });
  return imports.reduceRight((text, node) => {
    const breaks = text.slice(node.start, node.end).replace(/[^\n]/g, "");
    return text.slice(0, node.start) + required(node).join("") + breaks + text.slice(node.end);
  }, text);
}
