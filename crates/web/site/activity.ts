// One job at a time in a section of the page, with its status line.

import { DownloadError } from "./download";
import type { InEachLanguage } from "./protocol";
import { element } from "./view";
import { words, write } from "./words";

/** Why the work cannot be done, in words for the learner. */
export class Refusal extends Error {
  constructor(readonly words: InEachLanguage<string>) {
    super(words.en);
  }
}

export class Activity {
  private controller?: AbortController;
  private working = Promise.resolve();
  private text: HTMLElement;
  private bar: HTMLProgressElement;

  constructor(private root: HTMLElement) {
    this.text = element(".status span", root);
    this.bar = element("progress", root);
  }

  say(text?: InEachLanguage<string>, share?: number) {
    write(this.text, text);
    this.advance(share);
  }

  /** Moves the bar, which without a `share` only shows that work goes on. */
  advance(share?: number) {
    if (share === undefined) this.bar.removeAttribute("value");
    else this.bar.value = share;
  }

  downloading = (done: number, total: number) => {
    const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);
    this.say(
      words("site-downloading", { done: megabytes(done), total: megabytes(total) }),
      done / total,
    );
  };

  /** Resolves when the work has ended. */
  stop() {
    this.controller?.abort();
    return this.working;
  }

  /** Stops the work, and says nothing of it. */
  async cancel() {
    await this.stop();
    this.dismiss();
  }

  /** Takes away the last work's notice. */
  dismiss() {
    this.note(undefined);
  }

  /** Says something, unless work is going on. */
  note(text?: InEachLanguage<string>) {
    if (this.root.dataset.state !== "busy") this.end("done", text);
  }

  refuse(why: InEachLanguage<string>) {
    return this.start(() => Promise.reject(new Refusal(why)));
  }

  /** Does `work` in place of any that is going. The section's `data-state` tells how it went. */
  start(work: (signal: AbortSignal) => Promise<void>) {
    const earlier = this.stop();
    const { signal } = (this.controller = new AbortController());
    this.root.dataset.state = "busy";
    return (this.working = earlier.then(() => this.attempt(work, signal)));
  }

  private async attempt(work: (signal: AbortSignal) => Promise<void>, signal: AbortSignal) {
    this.root.dataset.state = "busy";
    try {
      await work(signal);
      this.end("done");
    } catch (error) {
      if (signal.aborted) this.end("stopped", words("site-stopped"));
      else if (error instanceof Refusal) this.end("failed", error.words);
      else if (error instanceof DownloadError) this.end("failed", words("site-download-failed"));
      else this.end("failed", words("site-broken", { reason: String(error) }));
    }
  }

  private end(state: "done" | "stopped" | "failed", text?: InEachLanguage<string>) {
    this.root.dataset.state = state;
    this.say(text);
  }
}
