// Keeping what a learner typed. Each tab has its own solution, a new tab opens the one last edited,
// and one that gives way to another is kept among the earlier ones.

import { recall, remember } from "./storage";

const MAX_EARLIER = 20;
/** In all, of the few million characters that a browser stores. */
const MAX_EARLIER_LENGTH = 1 << 20;

export interface Draft {
  source: string;
  language: string;
  /** Whether the learner or a file's name has settled the language. */
  isChosen: boolean;
}

type Dated = Draft & { time: number };
type Place = Parameters<typeof recall>[1];

function read(place: Place): Draft | undefined {
  const source = recall("source", place);
  if (source === null) return;
  const language = recall("language", place) ?? "python";
  return { source, language, isChosen: recall("chosen", place) === "true" };
}

function write({ source, language, isChosen }: Draft, place: Place) {
  remember("source", source, place);
  remember("language", language, place);
  remember("chosen", String(isChosen), place);
}

/** What this tab last stored for good. */
let own = read("sessionStorage")?.source;

export function openDraft(): Draft {
  const language = recall("language", "localStorage") ?? "python";
  const draft = read("sessionStorage") ?? read("localStorage");
  if (draft) write(draft, "sessionStorage");
  return draft ?? { source: "", language, isChosen: false };
}

export function saveDraft(draft: Draft) {
  const latest = read("localStorage");
  if (latest && latest.source !== own) setAside(latest);
  own = draft.source;
  write(draft, "sessionStorage");
  write(draft, "localStorage");
}

/** The newest first. */
export function earlierDrafts(): Dated[] {
  return JSON.parse(recall("earlier", "localStorage") ?? "[]");
}

export function setAside(draft: Draft) {
  if (!draft.source.trim()) return;
  const others = earlierDrafts().filter(({ source }) => source !== draft.source);
  let length = 0;
  const kept = [{ ...draft, time: Date.now() }, ...others]
    .filter(({ source }) => (length += source.length) <= MAX_EARLIER_LENGTH)
    .slice(0, MAX_EARLIER);
  if (kept.length > 0) remember("earlier", JSON.stringify(kept), "localStorage");
}
