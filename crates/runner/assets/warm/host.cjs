// Starts Node.js once, and gives each run of a program a new context, with its own globals.
//
// Usage: host.cjs PROGRAM REQUESTS REPLIES. The last two are descriptors; warm.rs has the protocol.
//
// Node's own objects are shared by all runs, so a program gets stand-ins for the few that solutions
// use. If it reaches for anything else, this process ends, and the run is made in a new one.
"use strict";

const fs = require("node:fs");
const { createRequire } = require("node:module");
const { createInterface } = require("node:readline");
const { format } = require("node:util");
const vm = require("node:vm");

const [mainPath, requests, replies] = process.argv.slice(2);
const WRAPPER = ["exports", "require", "module"];
const builtIn = new Set(vm.runInNewContext("Object.getOwnPropertyNames(globalThis)"));
const nodesOwn = Object.getOwnPropertyNames(globalThis).filter((name) => !builtIn.has(name));
const withheld = [...nodesOwn, "__filename", "__dirname"];

/** @returns {never} */
const giveUp = () => process.exit(1);

/** An object with just these members. @param {object} members */
const only = (members) =>
  new Proxy(members, {
    get: (target, name) => (name in target ? Reflect.get(target, name) : giveUp()),
    set: giveUp,
  });

class Run {
  /** @type {number | undefined} Set once the program has exited or crashed. */
  exitCode;
  /** @type {fs.ReadStream | undefined} */
  stdin;
  /** Whether it could stop the exception by which `process.exit` ends it here. */
  mayCatch = false;
  /** @type {Map<string, {exports: unknown}>} */
  modules = new Map();
  /** @type {Record<string, object>} */
  library = {
    fs: only({ readFileSync: fs.readFileSync, existsSync: fs.existsSync }),
    readline: only({
      /** @param {{input: fs.ReadStream}} options */
      createInterface: ({ input }) => {
        if (!input) giveUp();
        const lines = createInterface({ input });
        // These write to the output.
        return Object.assign(lines, { question: giveUp, prompt: giveUp, write: giveUp });
      },
    }),
  };
  context = vm.createContext(this.globals());

  globals() {
    const globals = {};
    for (const name of withheld) {
      Object.defineProperty(globals, name, { get: giveUp, set: giveUp, configurable: true });
    }
    /** @param {number} descriptor */
    const printer =
      (descriptor) =>
      /** @param {unknown[]} values */
      (...values) =>
        void this.write(descriptor, `${format(...values)}\n`);
    const ownProcess = {
      platform: process.platform,
      env: { ...process.env },
      stdout: only({
        /** @param {unknown} text @param {unknown} more */
        write: (text, more) => (more ? giveUp() : this.write(1, text)),
      }),
      exit: (code = 0) => {
        if (this.mayCatch || !Number.isInteger(code)) giveUp();
        this.end(code);
        throw new Error("exit");
      },
    };
    // This is what Node makes of a standard input that is a file.
    const stdin = () => (this.stdin ??= fs.createReadStream("", { fd: 0, autoClose: false }));
    Object.defineProperty(ownProcess, "stdin", { get: stdin });
    return Object.defineProperties(globals, {
      console: { value: only({ log: printer(1), error: printer(2) }), writable: true },
      process: { value: only(ownProcess), writable: true },
    });
  }

  /** @param {number} descriptor @param {unknown} text */
  write(descriptor, text) {
    if (typeof text !== "string") giveUp();
    if (this.exitCode === undefined) fs.writeFileSync(descriptor, String(text));
    return true;
  }

  /** @param {number} code */
  end(code) {
    this.exitCode ??= code;
    this.stdin?.removeAllListeners().pause();
  }

  /** Runs a file as a CommonJS module, once. @param {string} filename @returns {unknown} */
  load(filename) {
    const known = this.modules.get(filename);
    if (known) return known.exports;
    const module = { exports: vm.runInContext("({})", this.context) };
    this.modules.set(filename, module);
    /** @param {string} name */
    const load = (name) =>
      name.startsWith(".")
        ? this.load(createRequire(filename).resolve(name))
        : (this.library[name.replace("node:", "")] ?? giveUp());
    const ownRequire = only(Object.assign(load, { main: this.modules.get(mainPath) }));
    this.compile(filename).call(module.exports, module.exports, ownRequire, module);
    return module.exports;
  }

  /** @param {string} filename */
  compile(filename) {
    const text = fs.readFileSync(filename, "utf8");
    this.mayCatch ||= /catch|finally/.test(text);
    try {
      return vm.compileFunction(text, WRAPPER, { filename, parsingContext: this.context });
    } catch {
      return giveUp();
    }
  }
}

/** @type {Run | undefined} */
let run;

process.on("uncaughtException", (error) => {
  // Of the stack, only the program's own frames are what they would be without this host.
  const isOurs = (/** @type {string} */ line) => /^ +at .*(node:|warm\/host\.cjs)/.test(line);
  const lines = String(error?.stack ?? error).split("\n");
  run?.write(2, `${lines.filter((line) => !isOurs(line)).join("\n")}\n`);
  run?.end(1);
});

// Node is about to exit whenever a run has nothing left to wait for.
process.on("beforeExit", () => {
  fs.writeSync(Number(replies), Uint8Array.of(run?.exitCode ?? 0, 0, 1));
  if (fs.readSync(Number(requests), new Uint8Array(1)) === 0) giveUp();
  setImmediate(() => (run = new Run()).load(mainPath));
});
