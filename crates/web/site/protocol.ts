// What the page, the judge and the sandboxes say to each other. src/lib.rs describes each field.

export type Lang = "en" | "ko";
export type InEachLanguage<T> = Record<Lang, T>;

export type Instrument = "watcher" | "sanitizers";

export type Job =
  | { job: "play"; input: string }
  | {
      job: "check";
      name: string;
      source: string;
      compilerMessage: string | undefined;
      seconds: number;
      instrument: Instrument | undefined;
      seed: number;
    };

export interface Report {
  views: InEachLanguage<{ notes: string; player: string | null }>;
  line: number | null;
}

export type JudgeEvent =
  | { event: "tests"; names: string[] }
  | { event: "tested"; index: number; verdict: string; tone: string; milliseconds: number }
  | { event: "doing"; text: InEachLanguage<string> }
  | ({ event: "graded" | "report" } & Report);

/** From the judge's worker. */
export type News =
  | JudgeEvent
  | { event: "order"; order: Order }
  | { event: "failed"; reason: string }
  | { event: "done" };

export interface Order {
  input: string;
  seconds: number;
  alsoAsFile: string | null;
  instrumented: boolean;
}

export type Ending =
  "normal" | "time" | "memory" | "output" | { exited: number } | { trapped: string };

export interface Execution {
  ending: Ending;
  milliseconds?: number;
  stdout?: string;
  stderr?: string;
  readStdin?: boolean;
  wroteFiles?: boolean;
  trace?: string;
}

/** A runtime's files by their names. Its worker is `worker.js`. */
export type Files = Record<string, Blob>;

/** What to run, or why there is nothing. */
export type Build<T> = { program: T } | { refusal: string };

/** The names by which the page calls a sandboxed worker. Each worker has some of them. */
export interface Service<T> {
  load(files: Files): void | Promise<void>;
  build(wanted: { source: string; language: string }): Build<T> | Promise<Build<T>>;
  run(wanted: { program: T; order: Order }): Execution | Promise<Execution>;
}
