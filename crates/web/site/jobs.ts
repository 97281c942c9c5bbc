// Having the judge do a job, and running a program whenever it asks.

import { download, type Progress } from "./download";
import type { Answer, Files, Job, JudgeEvent, News, Question } from "./protocol";

let judge: { files: Files; module: WebAssembly.Module } | undefined;

export async function loadJudge(signal: AbortSignal, progress: Progress) {
  if (judge) return judge;
  const files = await download("judge", signal, progress);
  return (judge = {
    files,
    module: await WebAssembly.compile(await files["judge.wasm"].arrayBuffer()),
  });
}

export interface Listener {
  progress: Progress;
  hear(event: JudgeEvent): void;
  answer?(question: Question): Promise<Answer>;
}

/** Each job has a worker of its own, so that stopping one leaves nothing behind. */
export async function perform(job: Job, signal: AbortSignal, listener: Listener): Promise<void> {
  const { files, module } = await loadJudge(signal, listener.progress);
  signal.throwIfAborted();
  const script = URL.createObjectURL(new Blob([files["worker.js"]], { type: "text/javascript" }));
  const worker = new Worker(script);
  let running: Promise<void> | undefined;
  try {
    await new Promise<void>((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.onmessage = ({ data: news }: MessageEvent<News>) => {
        if (news.event === "done") resolve();
        else if (news.event === "failed") reject(new Error(news.reason));
        else if (news.event !== "ask") listener.hear(news);
        else
          running = listener.answer?.(news.question).then((it) => worker.postMessage(it), reject);
      };
      worker.postMessage({ module, job });
    });
  } finally {
    worker.terminate();
    URL.revokeObjectURL(script);
    await running;
  }
}
