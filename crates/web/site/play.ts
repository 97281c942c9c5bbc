// Any input, pasted or in a link: its answer, and its game.

import { Activity } from "./activity";
import { perform } from "./jobs";
import { recall, remember } from "./storage";
import { element, ReportView } from "./view";
import { words } from "./words";

/** Chats and forums cut longer links. */
const MAX_LINK = 2000;

/** The input stands after the #, which a browser never sends to the host. */
const linkedInput = () => new URLSearchParams(location.hash.slice(1)).get("input");

export function connectPlaying() {
  const section = element("#play");
  const activity = new Activity(section);
  const [box, link] = [element<HTMLTextAreaElement>("#input"), element<HTMLAnchorElement>("#link")];
  const report = new ReportView("played");
  box.value = recall("input") ?? "";
  let played = recall("input played") ?? box.value;

  /** Keeps the input, and shows only what belongs to it. */
  function update() {
    remember("input", box.value);
    remember("input played", played);
    element("#answer").hidden = box.value !== played;
    link.hash = new URLSearchParams({ input: box.value }).toString();
    link.hidden = !box.value.trim() || link.href.length > MAX_LINK;
    // Otherwise a reload would bring the link's input back.
    if (![null, box.value].includes(linkedInput())) history.replaceState(null, "", "#play");
  }

  function play() {
    const input = (played = box.value);
    report.show();
    update();
    if (!input.trim()) return activity.refuse(words("site-no-input"));
    return activity.start((signal) => {
      activity.say(words("site-starting"));
      return perform({ job: "play", input }, signal, {
        progress: activity.downloading,
        hear: (news) => news.event === "report" && report.show(news),
      });
    });
  }

  async function show(input: string) {
    box.value = input;
    section.scrollIntoView();
    await play();
    report.root.scrollIntoView({ block: "nearest" });
  }

  function followLink() {
    const input = linkedInput();
    // After a reload the game is back where it was, and is not played anew.
    if (input !== null && (input !== played || input !== box.value || report.root.hidden)) {
      void show(input);
    }
  }

  async function copyLink() {
    try {
      await navigator.clipboard.writeText(link.href);
      activity.note(words("site-link-copied"));
    } catch {
      history.replaceState(null, "", link.href);
      activity.note(words("site-link-in-address"));
    }
  }

  box.addEventListener("input", () => (activity.dismiss(), update()));
  link.addEventListener("click", (event) => (event.preventDefault(), copyLink()));
  element("#play-input").addEventListener("click", play);
  for (const sample of document.querySelectorAll(".sample")) {
    const button = Object.assign(document.createElement("button"), { type: "button" });
    button.dataset.say = "site-play-sample";
    button.addEventListener("click", () => show(element("pre", sample).textContent));
    sample.lastElementChild?.append(button);
  }
  addEventListener("hashchange", followLink);
  followLink();
  update();
}
