// As much of Node.js as solutions use to read their input and print their answer.

import type { Ending, Order } from "../../protocol";
import { exited, Halt, type Recording } from "../service";
import { partOf } from "./lacking";
import { type Callback, Interface, type Options } from "./readline";

const encode = (text: string) => new TextEncoder().encode(text);

class Buffer extends Uint8Array {
  static alloc = (size: number) => new Buffer(size);
  static allocUnsafe = Buffer.alloc;
  static concat = (parts: Uint8Array[]) => new Buffer(parts.flatMap((part) => [...part]));

  override toString(_encoding?: string, start?: number, end?: number) {
    return new TextDecoder().decode(this.subarray(start, end));
  }
}

/** What `console.log` makes of a value, closely enough to get the same verdict. */
function shown(value: unknown): string {
  if (typeof value === "bigint") return `${value}n`;
  if (Array.isArray(value)) return `[ ${value.map(shown).join(", ")} ]`;
  return Object.is(value, -0) ? "-0" : String(value);
}

function logged([first, ...rest]: unknown[]): string {
  const filled = shown(first).replace(/%[sdi]/g, (gap) =>
    rest.length > 0 ? shown(rest.shift()) : gap,
  );
  return [filled, ...rest.map(shown)].join(" ");
}

/** Sets up the globals. The function that it gives waits for the program's end, and gives its exit code. */
export function pretendToBeNode(order: Order, recording: Recording, end: (ending: Ending) => void) {
  const { later, timers, untilIdle } = eventLoop();
  let unread = new Buffer(encode(order.input));
  const read = (most = Infinity) => {
    recording.readStdin = true;
    const taken = new Buffer(unread.subarray(0, most));
    unread = unread.subarray(taken.length) as Buffer;
    return taken;
  };
  const writer = (stream: "stdout" | "stderr") => (text: unknown) => (
    recording.write(stream, text instanceof Uint8Array ? text : String(text)),
    true
  );
  const [out, err] = [writer("stdout"), writer("stderr")];

  const write = (file: unknown, text: unknown) => {
    if (file === 1 || file === "/dev/stdout") out(text);
    else if (file === 2 || file === "/dev/stderr") err(text);
    else recording.wroteFiles = true;
  };
  const plain = (path: unknown) => String(path).replace(/^(\.\/)+/, "");
  // Baekjoon runs a program in the root folder, so a relative path leads there too.
  const isStdin = (file: unknown) => file === 0 || /^[./]*dev\/stdin$/.test(String(file));
  const files = new Map(order.files.map(([path, text]) => [plain(path), text]));
  const existsSync = (file: unknown) => isStdin(file) || files.has(plain(file));
  const readFileSync = (file: unknown, encoding?: unknown) => {
    if (!existsSync(file)) throw new Error(`ENOENT: no such file or directory, open '${file}'`);
    const bytes = isStdin(file) ? read() : new Buffer(encode(files.get(plain(file)) ?? ""));
    return encoding ? bytes.toString() : bytes;
  };
  const fs = {
    existsSync,
    readFileSync,
    readFile: (file: unknown, ...rest: unknown[]) =>
      later(() => (rest.pop() as Callback)(null, readFileSync(file, rest[0]))),
    readSync(_: number, into: Uint8Array, start = 0, most = into.length - start) {
      const bytes = read(most);
      into.set(bytes, start);
      return bytes.length;
    },
    createReadStream: (file: unknown) => (existsSync(file) ? stdin : readFileSync(file)),
    openSync: (file: unknown) => (existsSync(file) ? 0 : readFileSync(file)),
    writeSync: write,
    writeFileSync: write,
  };

  let asText = false;
  const chunk = () => (unread.length === 0 ? null : asText ? read().toString() : read());
  const on = (event: string, listener: Callback): unknown => {
    if (event === "data") later(() => listener(chunk()));
    if (event === "readable") later(listener);
    // After the data, whichever was asked for first.
    if (event === "end" || event === "close") later(() => later(listener));
    return stdin;
  };
  const stdin = {
    fd: 0,
    on,
    once: on,
    read: chunk,
    resume: () => stdin,
    pause: () => stdin,
    setEncoding: () => ((asText = true), stdin),
    async *[Symbol.asyncIterator]() {
      yield chunk();
    },
  };

  function createInterface(options: Options) {
    const reader = new Interface(read().toString().trimEnd().split("\n"), { ...options });
    later(() => reader.flow());
    return partOf("readline.Interface", reader);
  }

  const process = partOf("process", {
    platform: "linux",
    argv: ["node", "solution"],
    env: {},
    exitCode: 0,
    stdin: partOf("process.stdin", stdin),
    stdout: partOf("process.stdout", { fd: 1, write: out }),
    stderr: partOf("process.stderr", { fd: 2, write: err }),
    cwd: () => ".",
    nextTick: (callback: Callback, ...values: unknown[]) =>
      queueMicrotask(() => callback(...values)),
    exit(code?: number) {
      const ending = exited(code ?? process.exitCode);
      end(ending);
      throw new Halt(ending);
    },
  });
  const join = (...parts: string[]) => parts.join("/");
  const modules: Record<string, object> = {
    fs,
    process,
    readline: { createInterface },
    "readline/promises": { createInterface },
    path: { join, resolve: join },
    os: { EOL: "\n" },
  };
  const module = { exports: {} };
  const load = (name: string) => partOf(name, modules[name.replace(/^node:/, "")] ?? {});
  const require = Object.assign(load, { main: module });
  const printer =
    (write: typeof out) =>
    (...values: unknown[]) =>
      void write(`${values.length > 0 ? logged(values) : ""}\n`);
  const [log, error] = [printer(out), printer(err)];
  Object.assign(console, { log, info: log, debug: log, table: log, error, warn: error });
  Object.assign(globalThis, timers, {
    global: globalThis,
    process,
    require,
    module,
    exports: module.exports,
    Buffer: partOf("Buffer", Buffer),
    __dirname: ".",
    __filename: "solution",
  });
  return () => untilIdle().then(() => process.exitCode);
}

/** Timers that are counted, since a program ends when it has nothing left to wait for. */
function eventLoop() {
  const [start, cancel] = [setTimeout.bind(globalThis), clearTimeout.bind(globalThis)];
  const pending = new Set<unknown>();
  const later = (callback: Callback, delay?: number, ...values: unknown[]) => {
    const timer = start(() => (pending.delete(timer), callback(...values)), delay);
    pending.add(timer);
    return timer;
  };
  const timers = {
    setTimeout: later,
    setImmediate: (callback: Callback, ...values: unknown[]) => later(callback, 0, ...values),
    clearTimeout: (timer: number) => (pending.delete(timer), cancel(timer)),
  };
  async function untilIdle() {
    do await new Promise((resolve) => start(resolve));
    while (pending.size > 0);
  }
  return { later, timers, untilIdle };
}
