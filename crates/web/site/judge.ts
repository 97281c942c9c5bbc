// The worker in which the Rust judge runs. src/bridge.rs is the other side.

import { initSync } from "judge";
import type { Job, News } from "./protocol";

interface Asyncified {
  memory: WebAssembly.Memory;
  serve(): void;
  asyncify_get_state(): number;
  asyncify_start_unwind(stack: number): void;
  asyncify_stop_unwind(): void;
  asyncify_start_rewind(stack: number): void;
  asyncify_stop_rewind(): void;
}

const UNWINDING = 1;
const REWINDING = 2;
const PAGE_BYTES = 1 << 16;
const STACK_PAGES = 16;

const tell = (news: News) => postMessage(news);
const nextMessage = <T>() =>
  new Promise<T>((resolve) => (onmessage = (event) => resolve(event.data)));

async function main() {
  const { module, job } = await nextMessage<{ module: WebAssembly.Module; job: Job }>();
  let received: unknown = job;
  const page = {
    ask: (json: string) => tell({ event: "ask", question: JSON.parse(json) }),
    suspend() {
      if (wasm.asyncify_get_state() === REWINDING) wasm.asyncify_stop_rewind();
      else wasm.asyncify_start_unwind(stack);
    },
    // Rust's strings cannot hold half of a surrogate pair.
    receive: () =>
      JSON.stringify(received, (_, it) => (typeof it === "string" ? it.toWellFormed() : it)),
    show: (json: string) => tell(JSON.parse(json)),
    fail: (reason: string) => tell({ event: "failed", reason }),
    milliseconds: () => performance.now(),
  };
  Object.assign(globalThis, { page });
  const wasm = initSync({ module }) as unknown as Asyncified;

  // Asyncify keeps the unwound calls here, after two words that give the bounds.
  const stack = wasm.memory.grow(STACK_PAGES) * PAGE_BYTES;
  new Uint32Array(wasm.memory.buffer, stack).set([stack + 8, stack + STACK_PAGES * PAGE_BYTES]);
  for (wasm.serve(); wasm.asyncify_get_state() === UNWINDING; wasm.serve()) {
    wasm.asyncify_stop_unwind();
    received = await nextMessage();
    wasm.asyncify_start_rewind(stack);
  }
  tell({ event: "done" });
}

main().catch((error) => tell({ event: "failed", reason: String(error) }));
