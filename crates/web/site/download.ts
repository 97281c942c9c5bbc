// Fetching a runtime from the site itself, once.

import type { Files } from "./protocol";

/** Bytes so far, and in all. */
export type Progress = (done: number, total: number) => void;

/** A runtime did not arrive. Trying again may help. */
export class DownloadError extends Error {}

/** Sites in other folders of one host share its storage. */
const CACHE = `blizzard ${new URL(".", location.href).pathname}`;

export async function download(
  runtime: Runtime,
  signal: AbortSignal,
  progress: Progress,
): Promise<Files> {
  const parts = RUNTIMES[runtime];
  const total = parts.reduce((sum, { bytes }) => sum + bytes, 0);
  let done = 0;
  const cache = await openCache();
  const fetchPart = async ({ name, url, bytes }: Part) => {
    const kept = await cache?.match(url);
    const response = kept ?? (await fetch(url, { signal }));
    if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    const keep = new TransformStream({
      transform(chunk, next) {
        chunks.push(chunk);
        if (!kept) progress((done += chunk.length), total);
        next.enqueue(chunk);
      },
    });
    if (kept) done += bytes;
    // The files are packed here, since a plain host may not compress them. Unpacking also checks them.
    const unpacked = response.body.pipeThrough(keep).pipeThrough(new DecompressionStream("gzip"));
    const content = await new Response(unpacked).arrayBuffer();
    // With the storage full, it is fetched again next time.
    if (!kept) await cache?.put(url, new Response(new Blob(chunks))).catch(() => {});
    return [name, new Blob([content])];
  };
  // The failure is told only when all are at rest, so that no progress follows it.
  const fetched = parts.map(fetchPart);
  await Promise.allSettled(fetched);
  signal.throwIfAborted();
  try {
    return Object.fromEntries(await Promise.all(fetched));
  } catch (cause) {
    throw new DownloadError(String(cause));
  }
}

/** The cache, rid of older builds' files. Plain HTTP has none, and leaves it to the browser's own. */
async function openCache(): Promise<Cache | undefined> {
  try {
    const cache = await caches.open(CACHE);
    const current = Object.values(RUNTIMES).flat();
    for (const request of await cache.keys()) {
      if (!current.some(({ url }) => request.url.endsWith(url))) await cache.delete(request);
    }
    return cache;
  } catch {
    return undefined;
  }
}
