// Loaded before a JavaScript program. If that hangs, another thread looks at its stack now and then,
// and gives a trace of one loop: the lines seen in the innermost function that it never left.
"use strict";

const { writeSync } = require("node:fs");
const { Session } = require("node:inspector");
const { Worker, isMainThread } = require("node:worker_threads");

/** @typedef {import("node:inspector").Debugger.CallFrame[]} Stack From the outside in. */

const SAMPLES = 100;
const FIRST_AFTER_MS = 1000;

/** @param {Stack[]} stacks */
function report(stacks) {
  const [first] = stacks;
  const parting = first.findIndex((frame, depth) =>
    stacks.some((stack) => stack[depth]?.functionName !== frame.functionName),
  );
  const depth = (parting < 0 ? first.length : parting) - 1;
  const lines = stacks.map((stack) => stack[depth].location.lineNumber + 1);
  const name = first[depth].functionName;
  const rounds = `${Math.min(...lines)}\n${Math.max(...lines)}\n`.repeat(2 * SAMPLES);
  writeSync(1, `\x1e${name && `> ${name}\n`}${rounds}!\n\x1e`);
  process.kill(process.pid, "SIGKILL");
}

function sample() {
  const session = new Session();
  const scripts = new Set();
  /** @type {Stack[]} */
  const stacks = [];
  session.connectToMainThread();
  session.on("Debugger.scriptParsed", ({ params }) => {
    if (/submission\.\w+$/.test(params.url)) scripts.add(params.scriptId);
  });
  session.on("Debugger.paused", ({ params }) => {
    const stack = params.callFrames.filter((frame) => scripts.has(frame.location.scriptId));
    if (stack.length && stacks.push(stack.reverse()) === SAMPLES) report(stacks);
    session.post("Debugger.resume");
  });
  session.post("Debugger.enable");
  setInterval(() => session.post("Debugger.pause"), 5);
}

if (isMainThread) new Worker(__filename, { execArgv: [] }).unref();
else setTimeout(sample, FIRST_AFTER_MS);
