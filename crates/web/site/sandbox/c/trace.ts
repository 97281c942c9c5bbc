// What watch.h tells, written as the trace that every watcher or profiler gives.

import { Profile } from "../profile";
import { exited, Halt, type Recording } from "../service";

const MAX_STEPS = 150_000;
const MAX_TEXT = 8 << 20;
const [OPEN, CLOSE] = [-0x7fffffff, -0x7ffffffe];

/** The running program. `textAt` reads a C string. */
export interface Running {
  memory(): ArrayBuffer;
  textAt(address: number): string;
  recording(): Recording;
}

/** Every step, and every change. */
export class Trace {
  text = "";
  private steps = 0;

  /** The functions that the program calls. */
  imports({ memory, textAt }: Running) {
    return {
      watching_looks: () => true,
      watching_call: (name: number) => (this.text += `> ${textAt(name)}\n`),
      watching_return: () => (this.text += "<\n"),
      watching_line: (line: number) => {
        this.text += `${line}\n`;
        if (++this.steps > MAX_STEPS || this.text.length > MAX_TEXT) this.cut();
      },
      watching_change: (depth: number, name: number, items: number, count: number) => {
        const value = written(new Int32Array(memory(), items, count));
        this.text += `= ${depth} ${textAt(name)} ${value}\n`;
      },
      watching_cut: () => this.cut(),
    };
  }

  private cut() {
    this.text += "!\n";
    throw new Halt(exited(0));
  }
}

/** Only the lines, and how long each took. */
export class LineProfile extends Profile {
  imports({ textAt, recording }: Running) {
    const calls = [{ name: 0, line: 0 }];
    const at = (line: number) => {
      const call = calls[calls.length - 1];
      this.spent(recording(), call.line, () => textAt(call.name));
      call.line = line;
    };
    return {
      watching_looks: () => false,
      watching_call: (name: number) => calls.push({ name, line: 0 }),
      watching_return: () => calls.pop(),
      watching_line: at,
      watching_cut: () => recording().halt({ Exceeded: "ClockTime" }),
    };
  }
}

/** Such as `[3 1 0*6]`. */
function written(items: Int32Array): string {
  let next = 0;
  const value = (): string | number => {
    if (items[next++] !== OPEN) return items[next - 1];
    const runs: { item: string | number; count: number }[] = [];
    while (next < items.length && items[next] !== CLOSE) {
      const [item, last] = [value(), runs.at(-1)];
      if (last?.item === item) last.count++;
      else runs.push({ item, count: 1 });
    }
    next++;
    return `[${runs.map(({ item, count }) => (count > 1 ? `${item}*${count}` : item)).join(" ")}]`;
  };
  return String(value());
}
