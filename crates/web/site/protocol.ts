// What the page, the judge and the sandboxes say to each other. src/lib.rs describes each field.

export type Lang = "en" | "ko";
export type InEachLanguage<T> = Record<Lang, T>;

export type Instrument = "watcher" | "profiler" | "sanitizers";

export type Job =
  | { job: "play"; input: string }
  | { job: "explain"; result: string }
  | {
      job: "check";
      name: string;
      source: string;
      seconds: number;
      language: string;
      instruments: Instrument[];
      seed: number;
    };

export interface Report {
  views: InEachLanguage<{ notes: string; player: string | null }>;
  line: number | null;
  hasFailed: boolean;
}

export type JudgeEvent =
  | { event: "tests"; names: string[] }
  | { event: "tested"; index: number; verdict: string; tone: string; milliseconds: number }
  | { event: "doing"; text: InEachLanguage<string> }
  | { event: "spent"; share: number }
  | ({ event: "graded" } & Report)
  | ({ event: "report" } & Report)
  | ({ event: "fix"; source: string } & Report);

/** From the judge's worker. */
export type News =
  | JudgeEvent
  | { event: "ask"; question: Question }
  | { event: "failed"; reason: string }
  | { event: "done" };

export type Question = { build: string } | { run: Order };
export type Answer = { Ok: number } | { Err: string } | Run;

export interface Duration {
  secs: number;
  nanos: number;
}

export interface Order {
  program: number;
  input: string;
  limits: { cpu_time: Duration; output: number };
  files: [path: string, text: string][];
  instrument: Instrument | null;
}

export type Ending =
  { Exited: number } | "Trapped" | { Exceeded: "ClockTime" | "Memory" | "Output" };

/** The crate blizzard-run describes it. */
export interface Run {
  ending: Ending;
  limits: Order["limits"];
  cpu_time: Duration;
  peak_memory: number;
  stdout: number[];
  stderr: string;
  trace: string;
  read_stdin: boolean;
  wrote_files: boolean;
  was_warm: boolean;
}

/** Something that the real runtime has, and the site's stand-in has not. It is no verdict. */
export interface Lack {
  lacks: string;
}

/** A runtime's files by their names. Its worker is `worker.js`. */
export type Files = Record<string, Blob>;

/** What to run, or why there is nothing. */
export type Build<T> = { program: T } | { refusal: string } | Lack;

/** The learner's own program comes first, and the other builds may follow how that one went. */
export type Purpose = "own" | "edited" | "watched";

/** The names by which the page calls a sandboxed worker. Each worker has some of them. */
export interface Service<T> {
  load(files: Files): void | Promise<void>;
  build(wanted: {
    source: string;
    language: string;
    purpose: Purpose;
  }): Build<T> | Promise<Build<T>>;
  run(wanted: { program: T; order: Order }): Run | Lack | Promise<Run | Lack>;
}
