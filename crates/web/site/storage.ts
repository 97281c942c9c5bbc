// What survives a reload. A browser may refuse storage, and the page works without it.
//
// Visitors have these stored, so each key keeps its meaning:
//   for good   lang; source, language and chosen, as last edited in any tab; earlier
//   in a tab   source, language and chosen; checked, graded and found; input, input played and played;
//              result and named

/** For good, or as long as the tab is open. */
type Place = "localStorage" | "sessionStorage";

export function recall(key: string, place: Place = "sessionStorage"): string | null {
  try {
    return window[place].getItem(`blizzard ${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string, place: Place = "sessionStorage") {
  try {
    // First, so that a value too large to keep leaves no older one behind.
    window[place].removeItem(`blizzard ${key}`);
    window[place].setItem(`blizzard ${key}`, value);
  } catch {
    // It is then kept only as long as the page.
  }
}
