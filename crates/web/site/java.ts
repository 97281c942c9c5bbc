// The result that Check.java printed on the learner's computer, turned into a report.

import { Activity } from "./activity";
import { perform } from "./jobs";
import { recall, remember } from "./storage";
import { element, ReportView } from "./view";
import { words } from "./words";

export function connectJava() {
  const activity = new Activity(element("#java"));
  const box = element<HTMLTextAreaElement>("#result");
  const report = new ReportView("named");

  function explain() {
    const result = box.value;
    remember("result", result);
    report.show();
    if (!result.trim()) return activity.cancel();
    return activity.start((signal) => {
      activity.say(words("site-starting"));
      return perform({ job: "explain", result }, signal, {
        progress: activity.downloading,
        hear: (news) => news.event === "report" && report.show(news),
      });
    });
  }

  box.value = recall("result") ?? "";
  box.addEventListener("input", explain);
  element("#explain").addEventListener("click", explain);
}
