// `node build.js OUT` joins the site from site/, the npm packages and the parts that Rust made.
// `cargo xtask web` makes those parts, and then runs this.

import { createHash } from "node:crypto";
import * as fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { licences } from "./licences.js";

const out = path.resolve(process.argv[2]);
process.chdir(import.meta.dirname);
const PARTS = "../../target/site-parts";
/** Where the command is published, which GitHub tells a build of its own. */
const repository = process.env.GITHUB_REPOSITORY;

/** @param {string | Uint8Array} content */
const digest = (content) => createHash("sha256").update(content).digest("hex").slice(0, 16);

/**
 * @param {string} entry
 * @param {esbuild.BuildOptions} [options]
 */
function bundle(entry, options) {
  const { outputFiles = [] } = esbuild.buildSync({
    absWorkingDir: import.meta.dirname,
    entryPoints: [`site/${entry}`],
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    target: "es2022",
    loader: { ".ftl": "text", ".py": "text", ".h": "text" },
    alias: { judge: `${PARTS}/judge.js` },
    // The runtimes import these only under Node.js, and ask for their files by this address.
    external: ["node:*", "ws", "fs", "fs/promises"],
    define: { "import.meta.url": '"file:///"' },
    ...options,
  });
  return outputFiles[0].contents;
}

/**
 * What `make` gives for `input`, kept between builds.
 * @param {Uint8Array} input
 * @param {(input: Uint8Array) => Uint8Array | Promise<Uint8Array>} make
 */
async function cached(input, make) {
  const file = `${PARTS}/cache/${digest(String(make))}-${digest(input)}`;
  if (!fs.existsSync(file)) {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(`${file}.draft`, await make(input));
    fs.renameSync(`${file}.draft`, file);
  }
  return fs.readFileSync(file);
}

/**
 * Lets the judge be suspended where src/bridge.rs asks for it.
 * @param {Uint8Array} wasm
 */
async function asyncify(wasm) {
  const { default: binaryen } = await import("binaryen");
  const module = binaryen.readBinary(wasm);
  const {
    MutableGlobals,
    NontrappingFPToInt,
    BulkMemory,
    BulkMemoryOpt,
    SignExt,
    ReferenceTypes,
    Multivalue,
  } = binaryen.Features;
  module.setFeatures(
    MutableGlobals |
      NontrappingFPToInt |
      BulkMemory |
      BulkMemoryOpt |
      SignExt |
      ReferenceTypes |
      Multivalue,
  );
  binaryen.setOptimizeLevel(1);
  binaryen.setPassArgument("asyncify-imports", "*suspend*");
  module.runPasses(["asyncify"]);
  return module.emitBinary();
}

/** Check.java, with the judge's cases and messages in it. */
async function checker() {
  const judge = await import(
    `data:text/javascript,${encodeURIComponent(fs.readFileSync(`${PARTS}/judge.js`, "utf8"))}`
  );
  judge.initSync({ module: fs.readFileSync(`${PARTS}/judge_bg.wasm`) });
  const lines = gzipSync(judge.checker_data())
    .toString("base64")
    .replace(/.{1,100}/g, '        "$&",\n');
  return fs.readFileSync("java/Check.java", "utf8").replace("DATA = {}", `DATA = {\n${lines}    }`);
}

/**
 * @param {string} folder
 * @param {RegExp} wanted
 */
function filesOf(folder, wanted) {
  const names = fs.readdirSync(`node_modules/${folder}`).filter((name) => wanted.test(name));
  return Object.fromEntries(
    names.map((name) => [name, fs.readFileSync(`node_modules/${folder}/${name}`)]),
  );
}

/** @type {Record<Runtime, Record<string, Uint8Array>>} */
const runtimes = {
  judge: {
    "worker.js": bundle("judge.ts"),
    "judge.wasm": await cached(fs.readFileSync(`${PARTS}/judge_bg.wasm`), asyncify),
  },
  python: {
    "worker.js": bundle("sandbox/python/pyodide.ts"),
    ...filesOf("pyodide", /\.(wasm|zip)$|-lock\.json$/),
  },
  javascript: { "worker.js": bundle("sandbox/node/engine.ts") },
  clang: {
    "worker.js": bundle("sandbox/c/clang.ts"),
    ...filesOf("@yowasp/clang/gen", /\.(wasm|tar)$/),
  },
  wasi: { "worker.js": bundle("sandbox/c/wasi.ts") },
};

/** @type {Record<string, string | Uint8Array>} */
const site = {};
/** @type {Record<string, Part[]>} */
const manifest = {};
for (const [runtime, files] of Object.entries(runtimes)) {
  manifest[runtime] = [];
  for (const [name, content] of Object.entries(files)) {
    const packed = await cached(content, (bytes) => gzipSync(bytes));
    // Not .gz, which some hosts have the browser unpack.
    const url = `runtime/${runtime}-${digest(packed)}.bin`;
    site[url] = packed;
    manifest[runtime].push({ name, url, bytes: packed.length });
  }
}
const [script, style] = [
  bundle("main.ts", { define: { RUNTIMES: JSON.stringify(manifest) } }),
  bundle("site.css"),
];
Object.assign(site, {
  "main.js": script,
  "site.css": style,
  "shark.svg": fs.readFileSync("site/shark.svg"),
  "tests.zip": fs.readFileSync(`${PARTS}/tests.zip`),
  "Check.java": await checker(),
  "licences.txt": licences(),
  "index.html": fs
    .readFileSync("site/index.html", "utf8")
    .replaceAll("{{ version }}", digest(Buffer.concat([script, style])))
    .replace("{{ releases }}", repository ? `https://github.com/${repository}/releases` : "")
    .replace("{{ statements }}", () => fs.readFileSync(`${PARTS}/statements.html`, "utf8")),
});

fs.rmSync(`${out}/runtime`, { recursive: true, force: true });
fs.mkdirSync(`${out}/runtime`, { recursive: true });
for (const [name, content] of Object.entries(site)) fs.writeFileSync(`${out}/${name}`, content);
