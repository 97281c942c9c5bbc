// The learner's path: a solution in, one button, and what is wrong with it out.

import example from "./example.py";
import { Activity, Refusal } from "./activity";
import { loadJudge, perform } from "./jobs";
import { LANGUAGES } from "./languages";
import { Results } from "./results";
import { prepare } from "./runtimes";
import { Solution } from "./solution";
import { element } from "./view";
import { words } from "./words";

export function connectSolving() {
  const activity = new Activity(element("#solve"));
  const solution = new Solution({
    changed(isNew) {
      if (isNew) void activity.cancel();
      else activity.dismiss();
      if (isNew) results.clear();
      else results.update();
    },
    submitted: check,
    refused: ({ name }) => activity.refuse(words("site-not-a-source", { file: name })),
  });
  const results = new Results(solution);

  function check() {
    void activity.start(judge);
  }

  async function judge(signal: AbortSignal) {
    const [{ name }, { source, language }] = [solution, solution.draft];
    const { engine, name: languageName } = LANGUAGES[language];
    results.clear();
    if (!source.trim()) throw new Refusal(words("site-no-source"));
    if (!engine) {
      const way = element(language === "java" ? "#java" : "#others");
      return way.scrollIntoView({ behavior: "smooth" });
    }
    const progress = activity.downloading;
    activity.say(words("site-starting"));
    await loadJudge(signal, progress);
    const runtime = await prepare(engine, language, signal, progress);
    activity.say(words("site-starting"));
    await runtime.start();
    activity.say(words("site-compiling"));
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const { seconds, instruments } = engine;
    const job = { name, source, language: languageName, seconds, instruments, seed };
    await perform({ job: "check", ...job }, signal, {
      progress,
      answer: runtime.answer,
      hear(news) {
        if (news.event === "doing") activity.say(news.text);
        else if (news.event === "spent") activity.advance(news.share);
        else results.hear(news);
      },
    });
  }

  element("#check").addEventListener("click", check);
  element("#stop").addEventListener("click", () => void activity.stop());
  element("#example").addEventListener("click", () => ((solution.editor.text = example), check()));
}
