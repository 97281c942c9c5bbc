// The editor, and the line that a report marks in it.

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Language } from "./languages";
import { fill, words } from "./words";

const markLine = StateEffect.define<number | null>();

/** The mark moves with its line as the text is edited. */
const markedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { changes, effects }) {
    const effect = effects.find((effect) => effect.is(markLine));
    if (!effect) return marks.map(changes);
    const mark = Decoration.line({ class: "marked" });
    return effect.value === null ? Decoration.none : Decoration.set(mark.range(effect.value));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export interface EditorListener {
  /** `isNew` if all of the text was replaced. */
  changed(isNew: boolean): void;
  submitted(): void;
}

export class Editor {
  private view: EditorView;
  private syntax = new Compartment();

  constructor(parent: HTMLElement, doc: string, listener: EditorListener) {
    const wording = new Compartment();
    const submit = { key: "Mod-Enter", run: () => (listener.submitted(), true) };
    const extensions = [
      [lineNumbers(), history(), indentOnInput(), bracketMatching(), indentUnit.of("    ")],
      [syntaxHighlighting(classHighlighter), markedLine, this.syntax.of([]), wording.of([])],
      keymap.of([submit, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      // The page reads a dropped file, in whatever encoding.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged, changes, startState }) => {
        if (!docChanged) return;
        let removed = 0;
        changes.iterChangedRanges((from, to) => (removed += to - from));
        listener.changed(removed > 0 && removed === startState.doc.length);
      }),
    ];
    this.view = new EditorView({ parent, doc, extensions });
    fill(parent, (lang) => {
      const label = EditorView.contentAttributes.of({ "aria-label": words("site-solution")[lang] });
      const hint = placeholder(words("site-paste-here")[lang]);
      this.view.dispatch({ effects: wording.reconfigure([label, hint]) });
    });
  }

  get text() {
    return this.view.state.doc.toString();
  }

  set text(insert: string) {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert } });
  }

  /** Makes the text `wanted` as one edit, which leaves the rest alone and can be undone. */
  edit(wanted: string) {
    const { text } = this;
    const shorter = Math.min(text.length, wanted.length);
    let [from, tail] = [0, 0];
    while (from < shorter && text[from] === wanted[from]) from++;
    while (from + tail < shorter && text.at(-1 - tail) === wanted.at(-1 - tail)) tail++;
    const insert = wanted.slice(from, wanted.length - tail);
    this.view.dispatch({
      changes: { from, to: text.length - tail, insert },
      selection: { anchor: from },
      annotations: isolateHistory.of("full"),
      scrollIntoView: true,
    });
  }

  colourAs({ syntax }: Language) {
    this.view.dispatch({ effects: this.syntax.reconfigure(syntax?.() ?? []) });
  }

  /** Marks a line, counted from 1, and puts the cursor on it. */
  mark(line: number | null) {
    const { doc } = this.view.state;
    if (!line || line > doc.lines) return this.view.dispatch({ effects: markLine.of(null) });
    const { from } = doc.line(line);
    this.view.dispatch({ effects: markLine.of(from), selection: { anchor: from } });
    const { scrollDOM } = this.view;
    scrollDOM.scrollTop = this.view.lineBlockAt(from).top - scrollDOM.clientHeight / 2;
  }
}
