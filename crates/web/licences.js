// The licences of all that the site ships.

import { execFileSync } from "node:child_process";
import * as fs from "node:fs";

/** These two packages name their licences, and hold no text of them. licences/ has the texts. */
const RUNTIMES = `Pyodide is under the Mozilla Public License 2.0, and its source is at
https://github.com/pyodide/pyodide. It holds CPython, under the Python licence.

YoWASP Clang (https://github.com/YoWASP/clang) holds LLVM's Clang, LLD and libc++, under the Apache
License 2.0 with LLVM Exceptions, and wasi-libc, which may be used under the same.`;

/** @returns {string} */
export function licences() {
  const { packages } = JSON.parse(fs.readFileSync("package-lock.json", "utf8"));
  const fromNpm = Object.keys(packages).filter((folder) => folder && !packages[folder].dev);
  /** @type {Map<string, string[]>} Many share one text. */
  const holders = new Map();
  for (const folder of [".", "licences", ...fromNpm, ...crates()]) {
    const isLicence = (/** @type {string} */ name) => /^(licen[cs]e|copying)/i.test(name);
    for (const file of fs.readdirSync(folder, { withFileTypes: true })) {
      if (!file.isFile() || !(folder === "licences" || isLicence(file.name))) continue;
      const text = fs.readFileSync(`${folder}/${file.name}`, "utf8").trim();
      const name =
        { ".": "Blizzard", licences: file.name }[folder] ??
        folder.replace(/.*node_modules\/|^\/.*\//, "");
      holders.set(text, [...(holders.get(text) ?? []), name]);
    }
  }
  const sections = [...holders].map(([text, names]) => `==== ${names.join(", ")}\n\n${text}`);
  return `${[RUNTIMES, ...sections].join("\n\n\n")}\n`;
}

/** The folders of the crates in the judge. */
function crates() {
  const cargo = (/** @type {string} */ command) =>
    execFileSync("cargo", command.split(" "), { encoding: "utf8", maxBuffer: 1 << 26 });
  const target = "wasm32-unknown-unknown";
  const used = cargo(
    `tree --package blizzard-web --target ${target} --edges normal,no-proc-macro --prefix none`,
  );
  /** @type {{name: string, version: string, manifest_path: string}[]} */
  const known = JSON.parse(
    cargo(`metadata --format-version 1 --filter-platform ${target}`),
  ).packages;
  const isUsed = (/** @type {(typeof known)[0]} */ it) =>
    used.includes(`\n${it.name} v${it.version}`);
  return known.filter(isUsed).map((it) => it.manifest_path.replace(/.Cargo\.toml$/, ""));
}
