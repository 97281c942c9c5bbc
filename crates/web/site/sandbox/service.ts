// What every sandboxed worker has: its port, its files, and the limits on a run.

import type { Ending, Execution, Files, Order, Service } from "../protocol";

/** What every runtime calls the program, so that src/program.rs knows its lines in a traceback. */
export const SOURCE_NAME = "solution";

/** As the command has them. */
export const MEMORY_BYTES = 1 << 30;
const OUTPUT_BYTES = 16 << 20;
/** Of standard error, the start and the end are kept. */
const ERROR_BYTES = 32 << 10;

/** Answers the page's calls. The port stays out of any program's reach. */
export function serve<T>(service: Partial<Service<T>>) {
  onmessage = ({ ports: [port] }) => {
    onmessage = null;
    port.onmessage = async ({
      data,
    }: MessageEvent<{ name: keyof Service<T>; argument: never }>) => {
      try {
        port.postMessage({ result: await service[data.name]?.(data.argument) });
      } catch (error) {
        port.postMessage({ error: String(error) });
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

export const exited = (code: number): Ending => (code & 255 ? { exited: code & 255 } : "normal");

/** One run's streams and clock. */
export class Recording {
  readStdin = false;
  wroteFiles = false;
  /** Set by a limit, in case the program catches the `Halt`. */
  private breach?: Ending;
  private started = performance.now();
  private outputBytes = 0;
  private text = { stdout: "", stderr: "" };
  private decoders = {
    stdout: new TextDecoder("utf-8", { ignoreBOM: true }),
    stderr: new TextDecoder(),
  };

  constructor(private order: Order) {}

  get isOverdue() {
    return performance.now() - this.started > this.order.seconds * 1000;
  }

  write(stream: "stdout" | "stderr", bytes: Uint8Array) {
    if (stream === "stdout" && (this.outputBytes += bytes.length) > OUTPUT_BYTES)
      this.halt("output");
    this.text[stream] += this.decoders[stream].decode(bytes, { stream: true });
    const { stderr } = this.text;
    if (stderr.length > 4 * ERROR_BYTES) {
      this.text.stderr = `${stderr.slice(0, ERROR_BYTES)}\n…\n${stderr.slice(-ERROR_BYTES)}`;
    }
  }

  halt(breach: Ending): never {
    this.breach ??= breach;
    throw new Halt(this.breach);
  }

  /** The run, which ended with `ending` or by throwing it. */
  finish(ending: Ending | Error): Execution {
    const own =
      ending instanceof Halt
        ? ending.ending
        : ending instanceof Error
          ? { trapped: ending.message }
          : ending;
    const { readStdin, wroteFiles, text } = this;
    const milliseconds = Math.round(performance.now() - this.started);
    return {
      ending: this.breach ?? (this.isOverdue ? "time" : own),
      milliseconds,
      readStdin,
      wroteFiles,
      ...text,
    };
  }
}
