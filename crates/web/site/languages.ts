// The languages: how each is recognised, coloured, built and run.

import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import type { LanguageSupport } from "@codemirror/language";
import type { Instrument } from "./protocol";

export interface Language {
  name: string;
  /** The usual one first. */
  extensions: string[];
  /** What gives it away in a pasted text. */
  telltale?: RegExp;
  syntax?: () => LanguageSupport;
  /** Absent if this site does not run it. */
  engine?: Engine;
}

export interface Engine {
  builder: Runtime;
  runner: Runtime;
  /** Three times the command's limit: WebAssembly is slower, and a browser only tells the time by the clock. */
  seconds: number;
  instruments: Instrument[];
  /** Whether a run leaves traces in its worker, so that the next needs a new one. */
  soilsWorker?: boolean;
}

const CLANG: Engine = {
  builder: "clang",
  runner: "wasi",
  seconds: 3,
  instruments: ["watcher", "profiler", "sanitizers"],
};

/** In the order in which the telltales are tried. */
export const LANGUAGES: Record<string, Language> = {
  cpp: {
    name: "C++",
    extensions: ["cpp", "cc", "cxx", "c++"],
    telltale: /^[ \t]*#[ \t]*include[ \t]*[<"]/m,
    syntax: cpp,
    engine: CLANG,
  },
  c: { name: "C", extensions: ["c"], syntax: cpp, engine: CLANG },
  other: {
    name: "Kotlin, Rust…",
    extensions: ["kt", "rs", "go", "cs", "swift"],
    telltale: /\bstatic\s+void\s+Main\b|^\s*(fn|fun|func) main\s*\(/m,
  },
  java: {
    name: "Java",
    extensions: ["java"],
    telltale: /^[ \t]*import (static )?javax?\.|\bvoid\s+main\s*\(/m,
    syntax: java,
  },
  javascript: {
    name: "JavaScript",
    extensions: ["js", "cjs", "mjs"],
    telltale: /\brequire\s*\(\s*["'`]|\bconsole\.log\s*\(|\bprocess\.std(in|out)\b/,
    syntax: javascript,
    engine: {
      builder: "javascript",
      runner: "javascript",
      seconds: 15,
      instruments: ["profiler"],
      soilsWorker: true,
    },
  },
  python: {
    name: "Python",
    extensions: ["py", "py3"],
    telltale: /^[ \t]*(def \w+|import \w+|from \w+ import)|\b(print|input)\s*\(/m,
    syntax: python,
    engine: {
      builder: "python",
      runner: "python",
      seconds: 15,
      instruments: ["watcher", "profiler"],
    },
  },
};

/** The key of the language that a file's name shows, or else its text. */
export function recognise(source: string, fileName = ""): string | undefined {
  const extension = /\.([^.]+)$/.exec(fileName)?.[1].toLowerCase() ?? "";
  const keys = Object.keys(LANGUAGES);
  return (
    keys.find((key) => LANGUAGES[key].extensions.includes(extension)) ??
    keys.find((key) => LANGUAGES[key].telltale?.test(source))
  );
}
