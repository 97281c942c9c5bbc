// The solution as the learner gives it: typed, pasted, dropped, or taken from the earlier ones.

import { type Draft, earlierDrafts, openDraft, saveDraft, setAside } from "./drafts";
import { Editor } from "./editor";
import { LANGUAGES, recognise } from "./languages";
import { element } from "./view";
import { fill, words } from "./words";

/** A hundred times a long solution. */
const MAX_SOURCE_BYTES = 1 << 20;

export interface SolutionListener {
  /** Its text or its language has changed. `isNew` if another program has taken its place. */
  changed(isNew: boolean): void;
  submitted(): void;
  refused(file: File): void;
}

export class Solution {
  draft = openDraft();
  editor: Editor;
  private fileName = "";
  private menu = element<HTMLSelectElement>("#language");
  private earlier = element<HTMLSelectElement>("#earlier");

  constructor(private listener: SolutionListener) {
    this.editor = new Editor(element("#editor"), this.draft.source, {
      changed: (isNew) => this.edited(isNew),
      submitted: listener.submitted,
    });
    const runnableFirst = Object.entries(LANGUAGES).sort(
      ([, a], [, b]) => Number(!a.engine) - Number(!b.engine),
    );
    this.menu.append(...runnableFirst.map(([key, { name }]) => new Option(name, key)));
    this.menu.addEventListener("change", () => this.choose(this.menu.value));
    addEventListener("storage", () => this.listEarlier());
    this.connectFiles();
    // What was stored as another language may be Java, which once had no entry of its own.
    this.draft = this.recognised({
      ...this.draft,
      isChosen: this.draft.isChosen && this.draft.language !== "other",
    });
    this.show();
  }

  get name() {
    return this.fileName || `solution.${LANGUAGES[this.draft.language].extensions[0]}`;
  }

  private recognised(draft: Draft): Draft {
    const language = draft.isChosen ? undefined : recognise(draft.source);
    return { ...draft, language: language ?? draft.language };
  }

  private edited(isNew: boolean) {
    if (isNew) setAside(this.draft);
    if (isNew) this.fileName = "";
    const isChosen = this.draft.isChosen && !isNew;
    this.become(this.recognised({ ...this.draft, source: this.editor.text, isChosen }), isNew);
  }

  private choose(language = this.draft.language) {
    this.become({ ...this.draft, language, isChosen: true }, false);
  }

  private become(draft: Draft, isNew: boolean) {
    saveDraft((this.draft = draft));
    this.show();
    this.listener.changed(isNew);
  }

  private show() {
    const { source, language } = this.draft;
    element("#example").hidden = source !== "";
    this.listEarlier();
    const { dataset } = element("#solve");
    if (dataset.language === language) return;
    this.menu.value = dataset.language = language;
    this.editor.colourAs(LANGUAGES[language]);
  }

  private listEarlier() {
    const drafts = earlierDrafts().filter(({ source }) => source !== this.draft.source);
    this.earlier.hidden = drafts.length === 0;
    fill(this.earlier, (lang) => {
      const options = drafts.map(({ time, language, source }) => {
        const when = new Date(time).toLocaleString(lang, {
          dateStyle: "short",
          timeStyle: "short",
        });
        const [name, lines] = [LANGUAGES[language].name, source.split("\n").length];
        return new Option(words("site-earlier-one", { when, name, lines })[lang]);
      });
      this.earlier.ariaLabel = words("site-earlier")[lang];
      this.earlier.replaceChildren(new Option(words("site-earlier")[lang]), ...options);
    });
    this.earlier.onchange = () => {
      const { source, language } = drafts[this.earlier.selectedIndex - 1];
      this.editor.text = source;
      this.choose(language);
    };
  }

  private async open(file?: File) {
    if (!file) return;
    const text = file.size <= MAX_SOURCE_BYTES && decode(new Uint8Array(await file.arrayBuffer()));
    if (text === false || text.includes("\0")) return this.listener.refused(file);
    this.editor.text = text;
    this.fileName = file.name;
    this.choose(recognise(text, file.name));
  }

  private connectFiles() {
    const picker = element<HTMLInputElement>("#file");
    element("#open").addEventListener("click", () => picker.click());
    picker.addEventListener("change", () =>
      this.open(picker.files?.[0]).then(() => (picker.value = "")),
    );
    addEventListener(
      "dragover",
      (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
    );
    addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (file) event.preventDefault();
      void this.open(file);
    });
  }
}

/** UTF-8, UTF-16 with its mark, or else CP949, which Korean Windows saves. */
function decode(bytes: Uint8Array): string {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  try {
    return new TextDecoder(marked, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("euc-kr").decode(bytes);
  }
}
