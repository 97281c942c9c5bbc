// C and C++, compiled by Clang for WASI.

// First, so that Clang takes hold of the `fetch` that this puts in place.
import { MEMORY_BYTES, offerToFetch, serve, SOURCE_NAME } from "../service";
import { commands, Exit } from "@yowasp/clang";
import everyHeader from "../../../../runner/assets/bits/stdc++.h";
import type { Build } from "../../protocol";
import { withNamesFreed } from "./names";
import { withWatching } from "./rewrite";
import type { Compiled } from "./wasi";
import watcher from "./watch.h";

const STACK_BYTES = 64 << 20;
const CHECKS = "array-bounds,integer-divide-by-zero";

const EMULATED = ["getpid", "mman", "process-clocks", "signal"];

const FLAGS = [
  ...[
    "-O2",
    "-w",
    "-ferror-limit=0",
    "-DONLINE_JUDGE",
    "-DBOJ",
    "-idirafter",
    ".",
    "-o",
    "program",
  ],
  `-Wl,--strip-all,--stack-first,-z,stack-size=${STACK_BYTES},--max-memory=${MEMORY_BYTES + STACK_BYTES}`,
  ...EMULATED.map((part) => `-D_WASI_EMULATED_${part.toUpperCase().replace("-", "_")}`),
  ...EMULATED.map((part) => `-lwasi-emulated-${part}`),
  // wasi.ts answers for these.
  "-Wl,--allow-undefined-file=missing.txt",
];
const MISSING = [
  ...["allocate_exception", "free_exception", "throw", "rethrow"].map((it) => `__cxa_${it}`),
  ...["looks", "call", "return", "line", "change", "cut"].map((it) => `watching_${it}`),
  ...["out_of_bounds", "divrem_overflow"].map((it) => `__ubsan_handle_${it}`),
  "system",
];
/** WebAssembly lets an index run past its array, so the program reports that itself. */
const SANITIZED = ["-Xclang", `-fsanitize=${CHECKS}`, "-Xclang", `-fsanitize-recover=${CHECKS}`];
const WATCHED = ["-O1", "-include", "watch.h", "-fno-access-control"];

/** A header or a function that GCC has on Linux. */
const LACKING =
  /'((?:bits|ext|tr1|sys)\/[^']+|[a-z\d]+intrin\.h)' file not found|^\/usr\/\S+\/([^/:]+):\d+:2: error/m;

// The judges' GCC lets these pass.
const C = [
  "-xc",
  "-Wno-implicit-function-declaration",
  "-Wno-implicit-int",
  "-Wno-int-conversion",
  "-Wno-incompatible-pointer-types",
  "-Wno-return-mismatch",
];
const CPP = ["-xc++", "-Wno-c++11-narrowing", "-Wno-register", "-fignore-exceptions"];

/** watch.h is C++, which takes most C after this. */
const C_AS_CPP = `${["stdio", "stdlib", "string"].map((it) => `#include <${it}.h>\n`).join("")}
${["malloc", "calloc", "realloc"].map((it) => `#define ${it}(...) watching::Block{${it}(__VA_ARGS__)}\n`).join("")}
${["new", "delete", "class", "this", "template"].map((it) => `#define ${it} ${it}_\n`).join("")}
#line 1\n`;

/** Tried in order until one compiles. A pasted C program is taken for C++, so that ends with C. */
const DIALECTS: Record<string, string[]> = {
  c: ["gnu11", "gnu23"],
  cpp: ["gnu++17", "gnu++23", "gnu11"],
};

const isCpp = (dialect: string) => dialect.includes("++");

/** How the learner's own program was made to compile. */
let own = { dialect: "", complaint: "" };

serve<Compiled>({
  async load(files) {
    offerToFetch(files);
    await commands.clang(undefined, {}, { fetchProgress() {} });
  },

  async build({ source, language, purpose }) {
    const asOwn = (text: string) => withNamesFreed(text, own.complaint) ?? text;
    if (purpose === "edited") return compile(asOwn(source), own.dialect, SANITIZED);
    if (purpose === "watched") {
      const text = asOwn(withWatching(source));
      if (isCpp(own.dialect)) return compile(text, own.dialect, WATCHED);
      return compile(C_AS_CPP + text, "gnu++17", WATCHED);
    }
    let first: string | undefined;
    for (const dialect of DIALECTS[language]) {
      let build = await compile(source, dialect, SANITIZED);
      const complaint = "refusal" in build ? build.refusal : "";
      const freed = withNamesFreed(source, complaint);
      if (freed) build = await compile(freed, dialect, SANITIZED);
      if (!("refusal" in build)) return ((own = { dialect, complaint }), build);
      first ??= build.refusal;
    }
    const lacks = LACKING.exec(first ?? "");
    return lacks ? { lacks: `<${lacks[1] ?? lacks[2]}>` } : { refusal: first ?? "" };
  },
});

async function compile(source: string, dialect: string, flags: string[]): Promise<Build<Compiled>> {
  const files = {
    [SOURCE_NAME]: source,
    bits: { "stdc++.h": everyHeader },
    "watch.h": watcher,
    "missing.txt": MISSING.join("\n"),
  };
  let said = "";
  const decoder = new TextDecoder();
  const stderr = (bytes: Uint8Array | null) =>
    (said += decoder.decode(bytes ?? undefined, { stream: true }));
  const [compiler, lenient] = isCpp(dialect) ? [commands["clang++"], CPP] : [commands.clang, C];
  try {
    const words = [...lenient, `-std=${dialect}`, SOURCE_NAME, ...FLAGS, ...flags];
    const made = await compiler(words, files, { stderr, decodeASCII: false });
    const wasm = made?.program as Compiled["wasm"];
    return { program: { id: Math.random(), wasm, hasCatch: /\bcatch\s*\(/.test(source) } };
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
    return { refusal: said };
  }
}
