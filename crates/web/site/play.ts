// Any input, pasted or in a link: its answer, and its game.

import { perform } from "./jobs";
import { recall, remember } from "./storage";
import { Activity, element, restoreReport, showReport } from "./view";
import { words } from "./words";

/** Chats and forums cut longer links. */
const MAX_LINK = 2000;

export function connectPlaying() {
  const section = element("#play");
  const activity = new Activity(section);
  const [box, shown] = [element<HTMLTextAreaElement>("#input"), element("#played")];
  const link = element<HTMLAnchorElement>("#link");

  function play() {
    const input = box.value;
    remember("input", input, "sessionStorage");
    link.hash = new URLSearchParams({ input }).toString();
    link.hidden = link.href.length > MAX_LINK;
    return activity.start((signal) => {
      showReport(shown);
      activity.say(words("site-starting"));
      return perform({ job: "play", input }, signal, {
        progress: activity.downloading,
        hear: (news) => news.event === "report" && showReport(shown, news),
      });
    });
  }

  async function show(input: string) {
    box.value = input;
    section.scrollIntoView();
    await play();
    shown.scrollIntoView({ block: "nearest" });
  }

  // The input stands after the #, which a browser never sends to the host.
  function followLink() {
    const input = new URLSearchParams(location.hash.slice(1)).get("input");
    if (input !== null && (input !== box.value || shown.hidden)) void show(input);
  }

  element("#play-input").addEventListener("click", play);
  for (const sample of document.querySelectorAll(".sample")) {
    const button = Object.assign(document.createElement("button"), { type: "button" });
    button.dataset.say = "site-play-sample";
    button.addEventListener("click", () => show(element("pre", sample).textContent));
    sample.lastElementChild?.append(button);
  }
  addEventListener("hashchange", followLink);
  restoreReport(shown);
  // After a reload the game is back where it was, and is not played anew.
  box.value = recall("input", "sessionStorage") ?? "";
  followLink();
}
