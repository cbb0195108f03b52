// Builds the scripts and styles that the pages load. With --check, it fails if they are stale.
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const onlyChecks = process.argv.includes("--check");
const { outputFiles = [] } = await build({
  absWorkingDir: fileURLToPath(new URL("static", import.meta.url)),
  entryPoints: [
    "src/app.js",
    "src/touch/double_tap.js",
    "src/offline/worker.js",
    "src/pages/people.js",
    "src/pages/share.js",
    "times.js",
    "upload.js",
    "src/styles/game.css",
    "src/styles/pages.css",
    "src/styles/tv.css",
  ],
  entryNames: "[name]",
  outdir: "dist",
  write: !onlyChecks,
  bundle: true,
  minify: true,
  charset: "utf8",
  // A television of 2021 has Chromium 76.
  target: ["chrome76", "safari13"],
  // Both have it, and esbuild cannot rewrite it.
  supported: { destructuring: true },
  logLevel: "warning",
});

for (const { path, text } of outputFiles) {
  if (existsSync(path) && readFileSync(path, "utf8") === text) continue;
  console.error(`${path} is out of date. Run \`make scripts\`.`);
  process.exitCode = 1;
}
