// What both of the page's jobs show: a status line, and a report with its player.

import { DownloadError } from "./download";
import type { InEachLanguage, Report } from "./protocol";
import { recall, remember } from "./storage";
import { fill, words, write } from "./words";

/** The element that the page is known to hold. */
export function element<T extends HTMLElement = HTMLElement>(
  selector: string,
  parent: ParentNode = document,
): T {
  const found = parent.querySelector<T>(selector);
  if (!found) throw new Error(`the page has no ${selector}`);
  return found;
}

/** Shows `report` in `root`, or hides that. */
export function showReport(root: HTMLElement, report?: Report) {
  // The player keeps its place under its frame's name, so a new report opens afresh.
  const name = `${root.id} ${Date.now()}`;
  remember(root.id, JSON.stringify({ name, report }), "sessionStorage");
  draw(root, name, report);
}

/** Shows what `root` showed before a reload. */
export function restoreReport(root: HTMLElement) {
  const { name, report } = JSON.parse(recall(root.id, "sessionStorage") ?? "{}");
  draw(root, name, report);
}

function draw(root: HTMLElement, name: string, report?: Report) {
  root.hidden = !report;
  fill(root, (lang) => {
    const view = report?.views[lang];
    // The judge has escaped whatever came from the learner.
    root.innerHTML = view?.notes ?? "";
    if (!view?.player) return;
    const title = words("site-player")[lang];
    const frame = Object.assign(document.createElement("iframe"), {
      name,
      title,
      srcdoc: view.player,
    });
    root.append(frame);
  });
}

/** Why the work cannot be done, in words for the learner. */
export class Refusal extends Error {
  constructor(readonly words: InEachLanguage<string>) {
    super(words.en);
  }
}

/** One job at a time in a section of the page, with its status line. */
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
