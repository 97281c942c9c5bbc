// A profiler for a program that has been rewritten to tell of each line that it comes to.

import { type Recording, SAMPLE_MS } from "./service";

/** The line that the program is at, at even steps of time. */
export class Profile {
  text = "";
  private sampled?: number;

  /** The time since the last call was spent on `line`. Ends the program once it is overdue. */
  spent(recording: Recording, line: number, functionName: () => string) {
    const now = performance.now();
    for (this.sampled ??= now; this.sampled + SAMPLE_MS <= now; this.sampled += SAMPLE_MS) {
      const name = line && functionName();
      if (line) this.text += name ? `> ${name}\n${line}\n<\n` : `${line}\n`;
      if (recording.isOverdue) recording.halt({ Exceeded: "ClockTime" });
    }
  }
}
