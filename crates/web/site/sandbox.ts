// A worker that can reach nothing but its own port.
//
// A worker of the page would share the page's origin, and so its storage. This one is started by a
// sandboxed frame, which has no origin, and inherits the frame's policy, which allows no request.

import type { Files, Service } from "./protocol";

const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:">
<script>
  let worker, script;
  onmessage = ({ source, data, ports }) => {
    if (source !== parent) return;
    worker?.terminate();
    script ??= URL.createObjectURL(new Blob([data], { type: "text/javascript" }));
    worker = new Worker(script);
    worker.postMessage(null, ports);
  };
</script>`;

/** The longest that a runtime may take to start or to compile, on a slow phone too. */
const PATIENCE_SECONDS = 300;

/** After Stop a worker has this long to finish, which saves starting its runtime again. */
const LAST_SECONDS = 0.7;

/** A program did not end in time, and its worker is gone. */
export class Silence extends Error {}

export class Sandbox<Program> {
  private frame?: HTMLIFrameElement;
  private port?: MessagePort;

  constructor(private files: Files) {}

  /** Starts a worker, unless one is running. */
  async start(signal: AbortSignal) {
    if (this.port) return;
    if (!this.frame) {
      const frame = Object.assign(document.createElement("iframe"), {
        hidden: true,
        srcdoc: FRAME,
      });
      frame.sandbox.add("allow-scripts");
      await new Promise((loaded) => (document.body.appendChild(frame).onload = loaded));
      this.frame = frame;
    }
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    this.frame.contentWindow?.postMessage(this.files["worker.js"], "*", [port2]);
    await this.call("load", this.files, signal);
  }

  /** Has the next call served by a new worker. */
  retire() {
    this.port?.close();
    this.port = undefined;
  }

  /** Ends the worker now. Its frame goes too, which a memory hog may have taken down with it. */
  close() {
    this.retire();
    this.frame?.remove();
    this.frame = undefined;
  }

  /** `seconds` count from when the worker says that the program has started. */
  async call<Name extends keyof Service<Program>>(
    name: Name,
    argument: Parameters<Service<Program>[Name]>[0],
    signal: AbortSignal,
    seconds = PATIENCE_SECONDS,
  ): Promise<Awaited<ReturnType<Service<Program>[Name]>>> {
    await this.start(signal);
    signal.throwIfAborted();
    const { port } = this;
    let timer: number | undefined;
    const answer = new Promise<never>((resolve, reject) => {
      if (!port) throw new Error("the sandbox is closed");
      const giveUpIn = (seconds: number, Failure: new (message: string) => Error = Error) => {
        clearTimeout(timer);
        timer = window.setTimeout(
          () => reject(new Failure(`no answer in ${seconds} s`)),
          seconds * 1000,
        );
      };
      giveUpIn(PATIENCE_SECONDS);
      signal.onabort = () => giveUpIn(LAST_SECONDS);
      port.onmessage = ({ data }) => {
        if ("error" in data) reject(new Error(data.error));
        else if ("result" in data) resolve(data.result as never);
        else if (!signal.aborted) giveUpIn(seconds, Silence);
      };
      port.postMessage({ name, argument });
    });
    try {
      return await answer;
    } catch (error) {
      this.close();
      throw error;
    } finally {
      signal.onabort = null;
      clearTimeout(timer);
    }
  }
}
