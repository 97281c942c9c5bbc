// What build.js puts into the bundles.

type Runtime = "judge" | "python" | "javascript" | "clang" | "wasi";

/** One file of a runtime, and where it lies packed. */
interface Part {
  name: string;
  url: string;
  bytes: number;
}

declare const RUNTIMES: Record<Runtime, Part[]>;

declare module "judge" {
  export function initSync(options: { module: WebAssembly.Module }): unknown;
}

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: never;
  export default createPyodideModule;
}

declare module "*.ftl" {
  const text: string;
  export default text;
}

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "*.h" {
  const text: string;
  export default text;
}
