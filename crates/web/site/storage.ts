// What survives a reload. A browser may refuse storage, and the page works without it.

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`blizzard ${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string) {
  try {
    localStorage.setItem(`blizzard ${key}`, value);
  } catch {
    // It is then kept only as long as the page.
  }
}
