// Names that GCC's library leaves free unless their header is included, while ours always takes them.

const HEADERS: Record<string, string> = {
  "cmath|math.h": "j0 j1 jn y0 y1 yn",
  algorithm: "count",
  array: "array",
  bitset: "bitset",
  "deque|queue|stack": "deque",
  list: "list",
  map: "map",
  queue: "queue",
  set: "set",
  stack: "stack",
  "vector|queue": "vector",
};

/** `source` with the names that `complaint` is about renamed, if GCC would have let it have them. */
export function withNamesFreed(source: string, complaint: string): string | undefined {
  const includes = [...source.matchAll(/^[ \t]*#[ \t]*include[ \t]*[<"](.+?)[>"].*\n/gm)];
  const has = (headers: string) =>
    includes.some(([, header]) => `${headers}|bits/stdc++.h`.split("|").includes(header));
  const clashes = (name: string) =>
    complaint.includes(`reference to '${name}' is ambiguous`) ||
    complaint.includes(`redefinition of '${name}' as different kind`);
  const names = Object.entries(HEADERS)
    .flatMap(([headers, names]) => (has(headers) ? [] : names.split(" ")))
    .filter(clashes);
  const last = includes.at(-1);
  if (names.length === 0 || !last) return;
  const head = source.slice(0, last.index + last[0].length);
  const defines = names.map((name) => `#define ${name} ${name}_\n`).join("");
  return `${head}${defines}#line ${head.split("\n").length}\n${source.slice(head.length)}`;
}
