// Node's `readline`, for an input that is all there from the start.

export type Callback = (...values: unknown[]) => unknown;

export interface Options {
  output?: { write(text: string): unknown };
  prompt?: string;
}

export class Interface {
  private listeners: Record<string, Callback[]> = {};
  private answer?: Callback;
  private isOpen = true;

  constructor(
    private lines: string[],
    private options: Options,
  ) {}

  /** Hands out every line at once, as Node.js does with a file. */
  flow() {
    for (const line of this.lines) {
      const { answer } = this;
      this.answer = undefined;
      if (answer) answer(line);
      else if (this.isOpen) this.emit("line", line);
    }
    this.close();
  }

  on(event: string, listener: Callback) {
    (this.listeners[event] ??= []).push(listener);
    return this;
  }

  off(event: string, listener: Callback) {
    this.listeners[event] = this.listeners[event]?.filter((it) => it !== listener);
    return this;
  }

  addListener = this.on;
  removeListener = this.off;

  removeAllListeners(event: string) {
    delete this.listeners[event];
    return this;
  }

  once(event: string, listener: Callback) {
    const first: Callback = (...values) => (this.off(event, first), listener(...values));
    return this.on(event, first);
  }

  emit(event: string, ...values: unknown[]) {
    for (const listener of [...(this.listeners[event] ?? [])]) listener(...values);
  }

  /** Without `answer` it gives a promise, as in `readline/promises`. */
  question(query: string, answer?: Callback) {
    this.options.output?.write(query);
    if (answer) return void (this.answer = answer);
    return new Promise((resolve) => (this.answer = resolve));
  }

  setPrompt(prompt: string) {
    this.options.prompt = prompt;
  }

  prompt() {
    this.options.output?.write(this.options.prompt ?? "> ");
  }

  pause = () => this;
  resume = () => this;

  close() {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.emit("close");
  }

  async *[Symbol.asyncIterator]() {
    yield* this.lines;
  }
}
