// The plainest run, and its times.

import type { Duration, Ending, Order, Run } from "./protocol";

export const seconds = ({ secs, nanos }: Duration) => secs + nanos / 1e9;

export function duration(seconds: number): Duration {
  return { secs: Math.floor(seconds), nanos: Math.floor((seconds % 1) * 1e9) };
}

/** A run of `order` of which only the ending is known, and which took all its time. */
export function endedRun({ limits }: Order, ending: Ending): Run {
  const nothing = { peak_memory: 0, stdout: [], stderr: "", trace: "" };
  const flags = { read_stdin: true, wrote_files: false, was_warm: false };
  return { ending, limits, cpu_time: limits.cpu_time, ...nothing, ...flags };
}
