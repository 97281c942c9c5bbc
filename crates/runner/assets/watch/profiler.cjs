// Loaded before a JavaScript program. Another thread pauses it at even steps, and records the line
// of its own that it is at.
"use strict";

const { openSync, writeSync } = require("node:fs");
const { Session } = require("node:inspector");
const { basename } = require("node:path");
const { Worker, isMainThread, workerData } = require("node:worker_threads");

const STEP_MS = 5;

/** @param {string} fileName */
function sample(fileName) {
  const trace = openSync(process.env.BLIZZARD_TRACE ?? "", "a");
  const session = new Session();
  const scripts = new Set();
  const pauseSoon = () => setTimeout(() => session.post("Debugger.pause"), STEP_MS);
  session.connectToMainThread();
  session.on("Debugger.scriptParsed", ({ params }) => {
    if (basename(params.url) === fileName) scripts.add(params.scriptId);
  });
  session.on("Debugger.paused", ({ params }) => {
    const own = params.callFrames.filter((frame) => scripts.has(frame.location.scriptId));
    if (own.length) {
      const line = own[0].location.lineNumber + 1;
      // A function without a name is part of the one that it was called from.
      const name = own.find((frame) => frame.functionName)?.functionName;
      writeSync(trace, name ? `> ${name}\n${line}\n<\n` : `${line}\n`);
    }
    session.post("Debugger.resume", pauseSoon);
  });
  session.post("Debugger.enable", pauseSoon);
  // A session alone does not keep its thread alive.
  setInterval(() => {}, 1000);
}

if (isMainThread) {
  new Worker(__filename, { execArgv: [], workerData: basename(process.argv[1]) }).unref();
} else {
  sample(workerData);
}
