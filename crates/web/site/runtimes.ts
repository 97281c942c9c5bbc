// The sandboxes of the language in use, which stay loaded from one check to the next.

import { download, type Progress } from "./download";
import type { Engine } from "./languages";
import type { Execution, Order } from "./protocol";
import { Sandbox, Silence } from "./sandbox";

/** For the messages to and from a run, which do not count as its time. */
const GRACE_SECONDS = 0.5;

const sandboxes = new Map<Runtime, Sandbox<unknown>>();

/** Loads what `engine` needs, and lets go of the rest: Clang alone holds hundreds of megabytes. */
export async function prepare(engine: Engine, signal: AbortSignal, progress: Progress) {
  for (const [runtime, sandbox] of sandboxes) {
    if (runtime === engine.builder || runtime === engine.runner) continue;
    sandbox.close();
    sandboxes.delete(runtime);
  }
  const open = async (runtime: Runtime) => {
    const sandbox =
      sandboxes.get(runtime) ?? new Sandbox(await download(runtime, signal, progress));
    sandboxes.set(runtime, sandbox);
    return sandbox;
  };
  const [builder, runner] = [await open(engine.builder), await open(engine.runner)];
  return {
    start: () => builder.start(signal),
    build: (source: string, language: string) =>
      builder.call("build", { source, language }, signal),
    async run(program: unknown, order: Order): Promise<Execution> {
      try {
        const run = await runner.call(
          "run",
          { program, order },
          signal,
          order.seconds + GRACE_SECONDS,
        );
        // WebAssembly gives no memory back.
        if (engine.soilsWorker || run.ending === "memory") runner.retire();
        return run;
      } catch (error) {
        if (!(error instanceof Silence)) throw error;
        return { ending: "time", milliseconds: Math.round(order.seconds * 1000), readStdin: true };
      }
    },
  };
}
