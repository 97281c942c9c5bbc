// C and C++, compiled by Clang for WASI.

// First, so that Clang takes hold of the `fetch` that this puts in place.
import { MEMORY_BYTES, offerToFetch, serve, SOURCE_NAME } from "./service";
import { commands, Exit } from "@yowasp/clang";
import everyHeader from "../../../runner/assets/bits/stdc++.h";

const STACK_BYTES = 64 << 20;
const CHECKS = "array-bounds,integer-divide-by-zero";

const FLAGS = [
  ...["-O2", "-w", "-DONLINE_JUDGE", "-DBOJ", "-idirafter", ".", "-o", "program"],
  `-Wl,--strip-all,--stack-first,-z,stack-size=${STACK_BYTES},--max-memory=${MEMORY_BYTES + STACK_BYTES}`,
  // WebAssembly lets an index run past its array, so the program reports that itself.
  ...["-Xclang", `-fsanitize=${CHECKS}`, "-Xclang", `-fsanitize-recover=${CHECKS}`],
  // The runner answers for these.
  "-Wl,--allow-undefined-file=missing.txt",
];
const MISSING = [
  "__cxa_allocate_exception",
  "__cxa_free_exception",
  "__cxa_throw",
  "__cxa_rethrow",
  "system",
  "__ubsan_handle_out_of_bounds",
  "__ubsan_handle_divrem_overflow",
];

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

/** Tried in order until one compiles. A pasted C program is taken for C++, so that ends with C. */
const DIALECTS: Record<string, [compiler: "clang" | "clang++", flags: string[]][]> = {
  c: [
    ["clang", [...C, "-std=gnu11"]],
    ["clang", [...C, "-std=gnu23"]],
  ],
  cpp: [
    ["clang++", [...CPP, "-std=gnu++17"]],
    ["clang++", [...CPP, "-std=gnu++23"]],
    ["clang", [...C, "-std=gnu11"]],
  ],
};

serve<Uint8Array>({
  async load(files) {
    offerToFetch(files);
    await commands.clang(undefined, {}, { fetchProgress() {} });
  },

  async build({ source, language }) {
    let refusal: string | undefined;
    for (const [compiler, dialect] of DIALECTS[language]) {
      const files = {
        [SOURCE_NAME]: source,
        bits: { "stdc++.h": everyHeader },
        "missing.txt": MISSING.join("\n"),
      };
      let said = "";
      const decoder = new TextDecoder();
      const stderr = (bytes: Uint8Array | null) =>
        (said += decoder.decode(bytes ?? undefined, { stream: true }));
      try {
        const made = await commands[compiler]([...dialect, ...FLAGS, SOURCE_NAME], files, {
          stderr,
          decodeASCII: false,
        });
        return { program: made?.program as Uint8Array };
      } catch (error) {
        if (!(error instanceof Exit)) throw error;
        refusal ??= said;
      }
    }
    return { refusal: refusal ?? "" };
  },
});
