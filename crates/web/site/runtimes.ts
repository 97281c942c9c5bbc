// The sandboxes of the language in use, which stay loaded from one check to the next.

import { Refusal } from "./activity";
import { download, type Progress } from "./download";
import type { Engine } from "./languages";
import type { Answer, Lack, Order, Purpose, Question, Run } from "./protocol";
import { endedRun, seconds } from "./run";
import { Sandbox, Silence } from "./sandbox";
import { words } from "./words";

/** For the message that ends a run, which does not count as its time. */
const GRACE_SECONDS = 0.5;

const sandboxes = new Map<Runtime, Sandbox<unknown>>();

const refusalFor = ({ lacks }: Lack) => new Refusal(words("site-lacks", { what: lacks }));

/** Loads what `engine` needs, and lets go of the rest: Clang alone holds hundreds of megabytes. */
export async function prepare(
  engine: Engine,
  language: string,
  signal: AbortSignal,
  progress: Progress,
) {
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

  const compile = (source: string, purpose: Purpose) =>
    builder.call("build", { source, language, purpose }, signal);

  /** The learner's own, and then those that the judge has edited. */
  const programs: { source: string; plain: unknown; watched?: unknown }[] = [];

  async function build(source: string): Promise<Answer> {
    const built = await compile(source, programs.length === 0 ? "own" : "edited");
    if ("program" in built) return { Ok: programs.push({ source, plain: built.program }) - 1 };
    if ("lacks" in built && programs.length === 0) throw refusalFor(built);
    return { Err: "refusal" in built ? built.refusal : built.lacks };
  }

  async function programFor({ program, instrument }: Order) {
    const it = programs[program];
    if (instrument === null || instrument === "sanitizers") return it.plain;
    // One that cannot be watched leaves no trace, which tells the judge so.
    return (it.watched ??= { program: it.plain, ...(await compile(it.source, "watched")) }.program);
  }

  async function run(order: Order): Promise<Run> {
    const wanted = { program: await programFor(order), order };
    const patience = seconds(order.limits.cpu_time) + GRACE_SECONDS;
    const run = await runner.call("run", wanted, signal, patience).catch((error) => {
      if (error instanceof Silence) return endedRun(order, { Exceeded: "ClockTime" });
      throw error;
    });
    // WebAssembly gives no memory back.
    const isSpent = "ending" in run && Object.values(run.ending).includes("Memory");
    if (engine.soilsWorker || isSpent) runner.retire();
    if (!("lacks" in run)) return run;
    if (order.program === 0) throw refusalFor(run);
    return endedRun(order, "Trapped");
  }

  return {
    start: () => builder.start(signal),
    answer: (question: Question) =>
      "build" in question ? build(question.build) : run(question.run),
  };
}
