// The learner's path: a solution in, one button, and what is wrong with it out.

import example from "../../../testdata/submissions/wrong_answer/eager_collapse.py";
import { Editor } from "./editor";
import { loadJudge, perform } from "./jobs";
import { LANGUAGES, recognise } from "./languages";
import type { JudgeEvent } from "./protocol";
import { prepare } from "./runtimes";
import { recall, remember } from "./storage";
import { Activity, element, Refusal, restoreReport, showReport } from "./view";
import { words } from "./words";

/** A hundred times a long solution. */
const MAX_SOURCE_BYTES = 1 << 20;

export function connectSolving() {
  const section = element("#solve");
  const activity = new Activity(section);
  const menu = element<HTMLSelectElement>("#language");
  const [tests, graded, found] = [element("#tests"), element("#graded"), element("#found")];
  let fileName = "";
  /** Whether the learner or a file's name has settled the language. */
  let isChosen = recall("source") !== null && recall("chosen") === "true";

  const editor = new Editor(element("#editor"), recall("source") ?? "", {
    changed(isNew) {
      remember("source", editor.text);
      if (isNew) [fileName, isChosen] = ["", false];
      choose(isChosen ? menu.value : recognise(editor.text), isChosen);
    },
    submitted: check,
  });

  function choose(key: string | null | undefined, isSettled: boolean) {
    isChosen = isSettled;
    if (key && key in LANGUAGES) menu.value = key;
    remember("language", menu.value);
    remember("chosen", String(isChosen));
    element("#example").hidden = editor.text !== "";
    element("#elsewhere").hidden = Boolean(LANGUAGES[menu.value].engine);
    if (section.dataset.language === menu.value) return;
    section.dataset.language = menu.value;
    editor.colourAs(LANGUAGES[menu.value]);
  }

  async function open(file?: File) {
    if (!file) return;
    const text = file.size <= MAX_SOURCE_BYTES && decode(new Uint8Array(await file.arrayBuffer()));
    if (text === false || text.includes("\0")) {
      return activity.start(() =>
        Promise.reject(new Refusal(words("site-not-a-source", { file: file.name }))),
      );
    }
    editor.text = text;
    fileName = file.name;
    choose(recognise(text, fileName), true);
  }

  function check() {
    void activity.start(judge);
  }

  async function judge(signal: AbortSignal) {
    const { engine } = LANGUAGES[menu.value];
    tests.replaceChildren();
    [graded, found].forEach((root) => showReport(root));
    editor.mark(null);
    if (!editor.text.trim()) throw new Refusal(words("site-no-source"));
    if (!engine) throw new Refusal(words("site-cannot-run"));
    const [source, language, progress] = [editor.text, menu.value, activity.downloading];
    const name = fileName || `solution.${LANGUAGES[language].extensions[0]}`;
    activity.say(words("site-starting"));
    await loadJudge(signal, progress);
    const runtime = await prepare(engine, signal, progress);
    activity.say(words("site-starting"));
    await runtime.start();
    activity.say(words("site-compiling"));
    const build = await runtime.build(source, language);
    const [program, compilerMessage] = "program" in build ? [build.program] : [null, build.refusal];
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const { seconds, instrument } = engine;
    const job = { job: "check", name, source, compilerMessage, seconds, instrument, seed } as const;
    const isCurrent = () => editor.text === source;
    await perform(job, signal, {
      progress,
      execute: (order) => runtime.run(program, order),
      hear: (event) => hear(event, isCurrent),
    });
  }

  function hear(news: JudgeEvent, isCurrent: () => boolean) {
    if (news.event === "tests") {
      const chip = (title: string) => Object.assign(document.createElement("li"), { title });
      tests.replaceChildren(...news.names.map(chip));
    } else if (news.event === "tested") {
      const chip = element(`li:nth-child(${news.index + 1})`, tests);
      const title = `${chip.title}: ${news.verdict}, ${news.milliseconds} ms`;
      Object.assign(chip, {
        title,
        ariaLabel: title,
        textContent: news.verdict,
        className: news.tone,
      });
    } else if (news.event === "doing") {
      activity.say(news.text);
    } else if (news.event === "graded") {
      showReport(graded, news);
    } else {
      showReport(found, news);
      // Someone who has begun to mend it is left in peace.
      if (!isCurrent()) return;
      editor.mark(news.line);
      found.firstElementChild?.scrollIntoView({ block: "nearest" });
    }
  }

  const byName = Object.entries(LANGUAGES).sort(
    ([, a], [, b]) => Number(!a.engine) - Number(!b.engine),
  );
  menu.append(...byName.map(([key, { name }]) => new Option(name, key)));
  choose(recall("language") ?? "python", isChosen);
  menu.addEventListener("change", () => choose(menu.value, true));

  [graded, found].forEach(restoreReport);
  element("#check").addEventListener("click", check);
  element("#stop").addEventListener("click", () => void activity.stop());
  element("#example").addEventListener("click", () => ((editor.text = example), check()));

  const picker = element<HTMLInputElement>("#file");
  element("#open").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => open(picker.files?.[0]).then(() => (picker.value = "")));
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    void open(file);
  });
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
