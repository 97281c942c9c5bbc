// Running what Clang compiled. Each run is a new instance with new files.

import {
  ConsoleStdout,
  Directory,
  File,
  type Inode,
  OpenFile,
  PreopenDirectory,
  WASI,
} from "@bjorn3/browser_wasi_shim";
import { exited, Halt, MEMORY_BYTES, Recording, serve } from "../service";
import { LineProfile, Trace } from "./trace";

export interface Compiled {
  id: number;
  wasm: Uint8Array<ArrayBuffer>;
  hasCatch: boolean;
}

/** By their ids. Compiling can take a browser longer than running, so it is done once, and not timed. */
const modules = new Map<number, WebAssembly.Module>();
const MAX_MODULES = 16;

const THROWN = new Error("an exception was thrown");

serve<Compiled>({
  async run({ program: { id, wasm, hasCatch }, order }) {
    const module = modules.get(id) ?? (await WebAssembly.compile(wasm));
    if (modules.size === MAX_MODULES) modules.clear();
    modules.set(id, module);
    const fileOf = (text: string) => new File(new TextEncoder().encode(text));
    const stdin = new OpenFile(fileOf(order.input));
    const folder = new PreopenDirectory(
      "/",
      new Map([["dev", new Directory([["stdin", stdin.file]])]]),
    );
    for (const [path, text] of order.files) place(folder.dir, path, fileOf(text));
    const given = folder.dir.contents.size;
    const output = (stream: "stdout" | "stderr") =>
      new ConsoleStdout((bytes) => recording.write(stream, bytes));
    const wasi = new WASI(["program"], [], [stdin, output("stdout"), output("stderr"), folder], {
      debug: false,
    });

    const memory = () => exports.memory.buffer;
    const textAt = (address: number) =>
      new TextDecoder().decode(new Uint8Array(memory(), address, 64)).split("\0")[0];
    /** A check that the compiler put in has failed. Its record opens with the file's name and the line. */
    const failedCheck = (finding: string) => (record: number) => {
      if (order.instrument !== "sanitizers") return;
      const [name, line] = new Uint32Array(memory(), record, 2);
      recording.write("stderr", `${textAt(name)}:${line}: runtime error: ${finding}\n`);
      throw new Halt(exited(1));
    };
    const trace = order.instrument === "profiler" ? new LineProfile() : new Trace();
    const known: WebAssembly.ModuleImports = {
      ...trace.imports({ memory, textAt, recording: () => recording }),
      __ubsan_handle_out_of_bounds: failedCheck("index out of bounds"),
      __ubsan_handle_divrem_overflow: failedCheck("division by zero"),
      // As `system("pause")` fails on a judge.
      system: () => -1,
    };
    const thrown = () => {
      throw THROWN;
    };
    const env = new Proxy(known, { get: (_, name: string) => known[name] ?? thrown });
    const imports = { wasi_snapshot_preview1: wasi.wasiImport, env };
    const instance = await WebAssembly.instantiate(module, imports);
    const exports = instance.exports as { memory: WebAssembly.Memory; _start: () => unknown };
    const recording = new Recording(order);
    let ending;
    try {
      ending = exited(wasi.start({ exports }));
    } catch (error) {
      ending = error as Error;
    }
    recording.readStdin = stdin.file_pos > 0;
    recording.wroteFiles = folder.dir.contents.size > given;
    // Here nothing can be caught, so only a program that does not try to is to blame.
    if (ending === THROWN && hasCatch) return { lacks: "catch" };
    const isFull = memory().byteLength > MEMORY_BYTES || recording.hasComplained("bad_alloc");
    return { ...recording.finish(ending, isFull), trace: trace.text };
  },
});

function place(root: Directory, path: string, file: Inode) {
  const [name = "", ...folders] = path
    .split("/")
    .filter((part) => part && part !== ".")
    .reverse();
  const top = folders.reduce<[string, Inode]>(
    (entry, folder) => [folder, new Directory([entry])],
    [name, file],
  );
  root.contents.set(...top);
}
