// Python on Pyodide.
//
// Starting it takes seconds, and a check makes hundreds of runs. So it starts once, and before each
// run its whole memory is put back as it was then, which takes milliseconds and forgets everything.

import {
  exited,
  isNormal,
  MEMORY_BYTES,
  offerToFetch,
  Recording,
  SAMPLE_MS,
  serve,
} from "../service";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import watcher from "../../../../runner/assets/watch/watch.py";
import type { Run, Order } from "../../protocol";
import driver from "./driver.py";

/** The part of Emscripten's module that is used here. */
interface Emscripten {
  HEAPU8: Uint8Array;
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToNewUTF8(text: string): number;
  _PyRun_SimpleString(code: number): number;
  ExitStatus: new () => { status: number };
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- its typings leave out the streams
  FS: any;
}

const [SIGUSR1, SIGALRM] = [10, 14];
/** Python asks for signals very often, and reading the clock is slow. */
const POLLS_TO_A_LOOK = 64;
/** The only folder that a program can write to, made anew for each run. */
const SCRATCH = "/tmp";

let python: Emscripten;
let fresh: { memory: Uint8Array; stack: number };
let recording: Recording;
let wasRefusedMemory = false;
/** When the profiler wants its next sample. */
let nextSample = Infinity;

serve<Uint8Array>({
  async load(files) {
    offerToFetch(files);
    limitMemory();
    const lockFileContents = await files["pyodide-lock.json"].text();
    const pyodide = await loadPyodide({
      indexURL: "file:///",
      createPyodideModule,
      lockFileContents,
      jsglobals: {},
    });
    python = (pyodide as unknown as { _module: Emscripten })._module;
    for (const [name, text] of Object.entries({ driver, watch: watcher })) {
      python.FS.writeFile(`${python.FS.cwd()}/${name}.py`, text);
    }
    pyodide.runPython("import driver");
    prepareFiles();

    let polls = 0;
    const alarm = {
      get 0() {
        if (++polls % POLLS_TO_A_LOOK !== 0) return 0;
        if (recording.isOverdue) return SIGALRM;
        if (performance.now() < nextSample) return 0;
        nextSample += SAMPLE_MS;
        return SIGUSR1;
      },
      set 0(_) {},
    };
    pyodide.setInterruptBuffer(alarm as unknown as Uint8Array);
    fresh = { memory: python.HEAPU8.slice(), stack: python.stackSave() };
  },

  build({ source }) {
    const limits = { cpu_time: { secs: 60, nanos: 0 }, output: MEMORY_BYTES };
    const order = { program: 0, input: "", limits, files: [], instrument: null };
    const run = call("driver.build()", source, order);
    if (!isNormal(run.ending)) return { refusal: run.stderr };
    return { program: python.FS.readFile("/run/program") };
  },

  run({ program, order }) {
    const run = call(
      order.instrument === "watcher" ? "driver.run(watched=True)" : "driver.run()",
      program,
      order,
    );
    const left = (file: string): string | undefined =>
      python.FS.analyzePath(file).exists
        ? python.FS.readFile(file, { encoding: "utf8" })
        : undefined;
    const lacks = left("/run/lacks");
    return lacks ? { lacks } : { ...run, trace: left("/run/trace") ?? "" };
  },
});

/** Runs `code` in a fresh Python, with `program` in /run/program. */
function call(code: string, program: string | Uint8Array, order: Order): Run {
  const { FS } = python;
  python.HEAPU8.set(fresh.memory);
  python.stackRestore(fresh.stack);
  wasRefusedMemory = false;
  nextSample = order.instrument === "profiler" ? performance.now() : Infinity;

  FS.streams.length = 0;
  FS.chdir("/");
  for (const folder of [SCRATCH, "/run"]) {
    FS.unmount(folder);
    FS.mount(FS.filesystems.MEMFS, {}, folder);
  }
  FS.chdir(SCRATCH);
  FS.writeFile("/run/program", program);
  FS.writeFile("/run/input", order.input);
  for (const [path, text] of order.files) {
    FS.mkdirTree(`${SCRATCH}/${path}`.replace(/[^/]*$/, ""));
    FS.writeFile(path, text);
  }
  const given = FS.readdir(SCRATCH).length;
  const stdin = FS.open("/run/input", "r");
  FS.open("/dev/stdout", "w");
  FS.open("/dev/stderr", "w");

  recording = new Recording(order);
  let ending;
  try {
    ending = exited(python._PyRun_SimpleString(python.stringToNewUTF8(code)));
  } catch (error) {
    const { status } = error as { status?: number };
    ending = status === undefined ? new Error(String(error)) : exited(status);
  }
  recording.readStdin = stdin.position > 0;
  recording.wroteFiles = FS.readdir(SCRATCH).length > given;
  return recording.finish(ending, wasRefusedMemory);
}

/** Gives the standard streams their files, and leaves a program nowhere else to write. */
function prepareFiles() {
  const { FS } = python;
  ["stdin", "stdout", "stderr"].forEach((name) => FS.unlink(`/dev/${name}`));
  FS.symlink("/run/input", "/dev/stdin");
  (["stdout", "stderr"] as const).forEach((stream, minor) => {
    const device = FS.makedev(99, minor);
    const write = (_: unknown, memory: Int8Array, start: number, length: number) => {
      recording.write(stream, new Uint8Array(memory.buffer, start, length));
      return length;
    };
    FS.registerDevice(device, { write });
    FS.mkdev(`/dev/${stream}`, device);
  });
  FS.mkdir("/run");
  const seal = (path: string) => {
    const { mode } = FS.lstat(path);
    if (FS.isFile(mode)) FS.chmod(path, 0o444);
    if (!FS.isDir(mode) || path === "//proc") return;
    for (const name of FS.readdir(path)) if (!name.startsWith(".")) seal(`${path}/${name}`);
    FS.chmod(path, 0o555);
  };
  seal("/");
  [SCRATCH, "/run"].forEach((folder) => FS.mount(FS.filesystems.MEMFS, {}, folder));
}

function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 <= MEMORY_BYTES) return grow.call(this, pages);
    wasRefusedMemory = true;
    throw new RangeError("out of memory");
  };
}
