// What survives a reload. A browser may refuse storage, and the page works without it.

/** For good, or as long as the tab is open. */
type Place = "localStorage" | "sessionStorage";

export function recall(key: string, place: Place = "localStorage"): string | null {
  try {
    return window[place].getItem(`blizzard ${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string, place: Place = "localStorage") {
  try {
    // First, so that a value too large to keep leaves no older one behind.
    window[place].removeItem(`blizzard ${key}`);
    window[place].setItem(`blizzard ${key}`, value);
  } catch {
    // It is then kept only as long as the page.
  }
}
