// JavaScript on the browser's own engine. A worker serves one run.

import { parse } from "acorn";
import type { Ending } from "../../protocol";
import { pretendToBeNode } from "./globals";
import { lackBehind } from "./lacking";
import { AT, edited, lineCalls, requires } from "./rewrite";
import { Profile } from "../profile";
import { exited, Halt, Recording, serve, SOURCE_NAME } from "../service";

serve<string>({
  build({ source, purpose }) {
    const text = source.replace(/^#!/, "//");
    const errors: (SyntaxError & { pos: number; loc: { line: number; column: number } })[] = [];
    for (const sourceType of ["commonjs", "module"] as const) {
      try {
        const tree = parse(text, { ecmaVersion: "latest", sourceType, locations: true });
        const edits = [...requires(tree), ...(purpose === "watched" ? lineCalls(tree) : [])];
        // On the first line, so that the others keep their numbers.
        const head =
          sourceType === "module" ? "async function () { 'use strict';" : "function () {";
        return { program: `(${head}${edited(text, edits)}\n})\n//# sourceURL=${SOURCE_NAME}` };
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
    const profile = offerProfile(recording);
    return new Promise((resolve) => {
      const end = (ending: Ending | Error) =>
        resolve({ ...recording.finish(ending), trace: profile.text });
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

/** Sets up the function that a profiled program calls. */
function offerProfile(recording: Recording): Profile {
  const profile = new Profile();
  let [line, name] = [0, ""];
  const nameNow = () => name;
  const at = (nextLine: number, nextName: string) => {
    profile.spent(recording, line, nameNow);
    [line, name] = [nextLine, nextName];
  };
  Object.assign(globalThis, { [AT]: at });
  return profile;
}
