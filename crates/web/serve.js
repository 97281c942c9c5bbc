// `node serve.js FOLDER PORT` serves a folder on loopback, as a plain static host would.

import * as esbuild from "esbuild";

const [servedir, wanted] = process.argv.slice(2);
// esbuild's own process could otherwise outlive this one, and keep the port.
process.on("SIGTERM", () => esbuild.stop().then(() => process.exit()));
try {
  const context = await esbuild.context({});
  const { port } = await context.serve({ servedir, host: "127.0.0.1", port: Number(wanted) });
  console.log(`http://127.0.0.1:${port}/`);
} catch (error) {
  console.error(
    `error: cannot serve on port ${wanted}: ${error instanceof Error ? error.message : error}`,
  );
  process.exit(2);
}
