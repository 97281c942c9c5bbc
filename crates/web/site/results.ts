// What a check has found, shown for as long as it is true of the solution in the editor.

import type { Draft } from "./drafts";
import type { JudgeEvent } from "./protocol";
import type { Solution } from "./solution";
import { recall, remember } from "./storage";
import { element, ReportView } from "./view";

type Checked = Pick<Draft, "source" | "language"> & { hasFailed?: boolean; fixed?: string };

export class Results {
  private root = element("#results");
  private tests = element("#tests");
  private graded = new ReportView("graded");
  private found = new ReportView("found");
  private fix = new ReportView("fix");
  private checked: Checked;

  constructor(private solution: Solution) {
    // A report that was stored without its source is about the one that was stored beside it.
    this.checked = JSON.parse(recall("checked") ?? JSON.stringify(solution.draft));
    const { editor } = solution;
    element("#apply").addEventListener("click", () => editor.edit(this.checked.fixed ?? ""));
    element("#undo").addEventListener("click", () => editor.edit(this.checked.source));
    this.update();
  }

  /** Empties them, for a check of the present solution. */
  clear() {
    this.checked = this.solution.draft;
    this.tests.replaceChildren();
    for (const view of [this.graded, this.found, this.fix]) view.show();
    element<HTMLDetailsElement>("#mend").open = false;
    this.solution.editor.mark(null);
    this.update();
  }

  /** A verdict is true of one text. A failing input still helps while that text is being mended. */
  update() {
    const { checked, root } = this;
    const { source, language } = this.solution.draft;
    const isCurrent = source === checked.source && language === checked.language;
    const isFixed = source === checked.fixed;
    root.hidden = !isCurrent && !checked.hasFailed;
    element("#verdicts").hidden = !isCurrent;
    element("#outdated").hidden = isCurrent;
    element("#mend").hidden = checked.fixed === undefined;
    element("#apply").hidden = !isCurrent;
    element("#undo").hidden = !isFixed;
    remember("checked", JSON.stringify(checked));
  }

  hear(news: Exclude<JudgeEvent, { event: "doing" | "spent" }>) {
    if (news.event === "tests") {
      const chip = (title: string) => Object.assign(document.createElement("li"), { title });
      this.tests.replaceChildren(...news.names.map(chip));
    } else if (news.event === "tested") {
      const chip = element(`li:nth-child(${news.index + 1})`, this.tests);
      chip.ariaLabel =
        chip.title = `${chip.title.split(":")[0]}: ${news.verdict}, ${news.milliseconds} ms`;
      Object.assign(chip, { textContent: news.verdict, className: news.tone });
    } else if (news.event === "graded") {
      this.graded.show(news);
    } else if (news.event === "fix") {
      this.fix.show(news);
      this.checked = { ...this.checked, fixed: news.source };
    } else {
      const isFirst = this.found.root.hidden;
      this.found.show(news);
      this.checked = { ...this.checked, hasFailed: news.hasFailed };
      // Someone who has begun to mend it is left in peace.
      if (this.solution.draft.source === this.checked.source) {
        if (news.line) this.solution.editor.mark(news.line);
        if (isFirst) this.found.root.firstElementChild?.scrollIntoView({ block: "nearest" });
      }
    }
    this.update();
  }
}
