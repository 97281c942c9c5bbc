// What every sandboxed worker has: its port, its files, and the limits on a run.

import type { Ending, Files, Order, Run, Service } from "../protocol";
import { duration, endedRun, seconds } from "../run";

/** What every runtime calls the program, so that src/program.rs knows its lines in a traceback. */
export const SOURCE_NAME = "solution";

/** As the command has it. */
export const MEMORY_BYTES = 1 << 30;
/** Between two of a profiler's samples. */
export const SAMPLE_MS = 5;
/** Of a long output, each end keeps this much. */
const KEPT_BYTES = 32 << 10;

let tell: MessagePort["postMessage"];

/** Answers the page's calls. The port stays out of any program's reach. */
export function serve<T>(service: Partial<Service<T>>) {
  onmessage = ({ ports: [port] }) => {
    onmessage = null;
    tell = port.postMessage.bind(port);
    port.onmessage = async ({
      data,
    }: MessageEvent<{ name: keyof Service<T>; argument: never }>) => {
      try {
        tell({ result: await service[data.name]?.(data.argument) });
      } catch (error) {
        tell({ error: String(error) });
      }
    };
  };
}

let loaded: Files = {};

// Runtimes fetch their own files, and some take hold of `fetch` as soon as they are imported.
globalThis.fetch = async (address) => {
  const file = loaded[String(address).split("/").at(-1) ?? ""];
  if (!file) throw new TypeError("there is no network");
  return new Response(file, { headers: { "Content-Type": "application/wasm" } });
};

export function offerToFetch(files: Files) {
  loaded = files;
}

/** Thrown through a program to end it. */
export class Halt extends Error {
  constructor(readonly ending: Ending) {
    super();
  }
}

export const exited = (code: number): Ending => ({ Exited: code & 255 });

export const isNormal = (ending: Ending) => Object.values(ending)[0] === 0;

/** What was written to a stream. Writes are many and small, so they are only copied. */
class Written {
  length = 0;
  private bytes = new Uint8Array(1 << 10);
  private static encoder = new TextEncoder();

  add(more: Uint8Array | string) {
    const most = this.length + (typeof more === "string" ? 3 : 1) * more.length;
    if (most > this.bytes.length) {
      const larger = new Uint8Array(2 * most);
      larger.set(this.bytes);
      this.bytes = larger;
    }
    if (typeof more === "string") {
      this.length += Written.encoder.encodeInto(more, this.bytes.subarray(this.length)).written;
    } else {
      this.bytes.set(more, this.length);
      this.length += more.length;
    }
  }

  dropMiddle() {
    if (this.length <= 2 * KEPT_BYTES) return;
    this.bytes.copyWithin(KEPT_BYTES, this.length - KEPT_BYTES, this.length);
    this.length = 2 * KEPT_BYTES;
  }

  get ends() {
    this.dropMiddle();
    return this.bytes.subarray(0, this.length);
  }
}

/** One run's streams and clock. The page's own clock for the run starts with it. */
export class Recording {
  readStdin = false;
  wroteFiles = false;
  /** Set by a limit, in case the program catches the `Halt`. */
  private breach?: Ending;
  private started = performance.now();
  private streams = { stdout: new Written(), stderr: new Written() };

  constructor(private order: Order) {
    tell({ hasStarted: true });
  }

  get isOverdue() {
    return performance.now() - this.started > seconds(this.order.limits.cpu_time) * 1000;
  }

  write(name: "stdout" | "stderr", more: Uint8Array | string) {
    if (this.breach && name === "stdout") this.halt(this.breach);
    this.streams[name].add(more);
    if (this.streams[name].length <= this.order.limits.output) return;
    if (name === "stdout") this.halt({ Exceeded: "Output" });
    this.streams.stderr.dropMiddle();
  }

  hasComplained(words: string) {
    return new TextDecoder().decode(this.streams.stderr.ends).includes(words);
  }

  halt(breach: Ending): never {
    this.breach ??= breach;
    throw new Halt(this.breach);
  }

  /** The run, which ended with `ending` or by throwing it. */
  finish(ending: Ending | Error, hasFilledMemory = false): Run {
    const cpu_time = duration((performance.now() - this.started) / 1000);
    const { stdout, stderr } = this.streams;
    if (ending instanceof Halt) ending = ending.ending;
    if (ending instanceof Error) {
      stderr.add(ending.message);
      ending = "Trapped";
    }
    if (hasFilledMemory && !isNormal(ending)) ending = { Exceeded: "Memory" };
    if (this.isOverdue) ending = { Exceeded: "ClockTime" };
    return {
      ...endedRun(this.order, this.breach ?? ending),
      cpu_time,
      stdout: [...stdout.ends],
      stderr: new TextDecoder().decode(stderr.ends),
      read_stdin: this.readStdin,
      wrote_files: this.wroteFiles,
    };
  }
}
