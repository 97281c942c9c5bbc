// Telling a crash of the program's own from one for something that Node.js has and we have not.

/** The whole name of each missing member that the program has asked for. */
const missed = new Map<string, string>();

/** `object`, which stands in for a larger one of Node.js that goes by `name`. */
export function partOf<T extends object>(name: string, object: T): T {
  return new Proxy(object, {
    get(target, member) {
      if (typeof member === "string" && !(member in target))
        missed.set(member, `${name}.${member}`);
      return Reflect.get(target, member);
    },
  });
}

/** What we lack, if that caused `error`. Editors add imports that nothing uses, so asking is no proof. */
export function lackBehind(error: unknown): string | undefined {
  if (!(error instanceof TypeError && /is not a (function|constructor)/.test(error.message)))
    return;
  const called = /(\w+)\)? is not a/.exec(error.message)?.[1];
  return missed.get(called ?? "");
}
