// A report on the page, with its player.

import type { Report } from "./protocol";
import { recall, remember } from "./storage";
import { fill, words } from "./words";

/** The element that the page is known to hold. */
export function element<T extends HTMLElement = HTMLElement>(
  selector: string,
  parent: ParentNode = document,
): T {
  const found = parent.querySelector<T>(selector);
  if (!found) throw new Error(`the page has no ${selector}`);
  return found;
}

/** The place of one report, which it keeps over a reload. */
export class ReportView {
  root: HTMLElement;
  private notes = Object.assign(document.createElement("div"), { className: "notes" });
  private frame?: HTMLIFrameElement;

  constructor(id: string) {
    this.root = element(`#${id}`);
    this.root.prepend(this.notes);
    const { name, report } = JSON.parse(recall(id) ?? "{}");
    this.draw(name, report);
  }

  /** Shows `report`, or nothing. */
  show(report?: Report) {
    // The player keeps its place under its frame's name, so a new game opens afresh.
    const name = `${this.root.id} ${Date.now()}`;
    this.draw(name, report);
    remember(this.root.id, JSON.stringify({ name: this.frame?.name, report }));
    // The button that asked for the game has done its work, and Space should not press it again.
    const isOnButton = () => document.activeElement?.matches("button.starts");
    this.frame?.addEventListener(
      "load",
      () => isOnButton() && this.frame?.focus({ preventScroll: true }),
    );
  }

  private draw(name: string, report?: Report) {
    this.root.hidden = !report;
    fill(this.root, (lang) => {
      const view = report?.views[lang];
      // The judge has escaped whatever came from the learner.
      this.notes.innerHTML = view?.notes ?? "";
      // A report grows as the check goes on, and a game that is being watched stays.
      if (view?.player && view.player === this.frame?.srcdoc) return;
      this.frame?.remove();
      this.frame = undefined;
      if (!view?.player) return;
      const title = words("site-player")[lang];
      this.frame = Object.assign(document.createElement("iframe"), {
        name,
        title,
        srcdoc: view.player,
      });
      this.root.append(this.frame);
    });
  }
}

/** Gives a key that nothing on the page has a use for to the player that is most in view. */
export function passKeysToPlayer(event: KeyboardEvent) {
  const owners = `input, textarea, select, pre, .cm-editor${event.key === " " ? ", button, summary" : ""}`;
  if (event.target instanceof Element && event.target.closest(owners)) return;
  const inView = (frame: HTMLIFrameElement) => {
    const { top, bottom } = frame.getBoundingClientRect();
    return Math.min(bottom, innerHeight) - Math.max(top, 0);
  };
  const frames = [...document.querySelectorAll<HTMLIFrameElement>(".report iframe")];
  const [player] = frames.filter((it) => inView(it) > 0).sort((a, b) => inView(b) - inView(a));
  const isUnused = player?.contentDocument?.dispatchEvent(new KeyboardEvent("keydown", event));
  if (isUnused === false) event.preventDefault();
}
