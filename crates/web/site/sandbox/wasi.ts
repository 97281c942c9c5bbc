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
import { exited, Halt, MEMORY_BYTES, Recording, serve } from "./service";

serve<Uint8Array<ArrayBuffer>>({
  async run({ program, order }) {
    const module = await WebAssembly.compile(program);
    const recording = new Recording(order);
    const input = () => new File(new TextEncoder().encode(order.input));
    const stdin = new OpenFile(input());
    const folder = new PreopenDirectory(
      "/",
      new Map([["dev", new Directory([["stdin", stdin.file]])]]),
    );
    if (order.alsoAsFile) place(folder.dir, order.alsoAsFile, input());
    const given = folder.dir.contents.size;
    const output = (stream: "stdout" | "stderr") =>
      new ConsoleStdout((bytes) => recording.write(stream, bytes));
    const wasi = new WASI(["program"], [], [stdin, output("stdout"), output("stderr"), folder], {
      debug: false,
    });

    /** A check that the compiler put in has failed. Its record opens with the file's name and the line. */
    const failedCheck = (finding: string) => (record: number) => {
      if (!order.instrumented) return;
      const [name, line] = new Uint32Array(exports.memory.buffer, record, 2);
      const [file] = new TextDecoder()
        .decode(new Uint8Array(exports.memory.buffer, name, 64))
        .split("\0");
      recording.write(
        "stderr",
        new TextEncoder().encode(`${file}:${line}: runtime error: ${finding}\n`),
      );
      throw new Halt(exited(1));
    };
    const checks: Record<string, (record: number) => void> = {
      __ubsan_handle_out_of_bounds: failedCheck("index out of bounds"),
      __ubsan_handle_divrem_overflow: failedCheck("division by zero"),
    };
    const missing = (name: string) => () => {
      throw new Error(
        name.startsWith("__cxa") ? "an exception was thrown" : `${name} is not available`,
      );
    };
    const env = new Proxy(checks, { get: (_, name: string) => checks[name] ?? missing(name) });
    const imports = { wasi_snapshot_preview1: wasi.wasiImport, env };
    const instance = await WebAssembly.instantiate(module, imports);
    const exports = instance.exports as { memory: WebAssembly.Memory; _start: () => unknown };
    let ending;
    try {
      ending = exited(wasi.start({ exports }));
    } catch (error) {
      ending = error as Error;
    }
    recording.readStdin = stdin.file_pos > 0;
    recording.wroteFiles = folder.dir.contents.size > given;
    const run = recording.finish(ending);
    const isFull =
      exports.memory.buffer.byteLength > MEMORY_BYTES || run.stderr?.includes("bad_alloc");
    return isFull && run.ending !== "normal" ? { ...run, ending: "memory" } : run;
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
