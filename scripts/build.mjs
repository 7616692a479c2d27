/** Bundles Sexton with its libraries, which start faster and in less memory as a few files than as a thousand. */
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { build } from "esbuild";

const { resolve } = createRequire(import.meta.url);

await rm("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ["src/cli.ts"],
  outdir: "dist",
  bundle: true,
  splitting: true,
  // Native code, and the native helpers that discord.js uses if they happen to be installed.
  external: ["better-sqlite3", "@resvg/resvg-js", "zlib-sync", "bufferutil", "utf-8-validate"],
  // The copies that discord.js loads, rather than second ones.
  alias: Object.fromEntries(["@discordjs/builders", "@discordjs/ws"].map((name) => [name, resolve(name)])),
  banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
  platform: "node",
  format: "esm",
  target: "node20.19",
  // Node keeps the source in memory. Short lines stay for stack traces, and so do names, though one
  // that clashes gains a number.
  minifyWhitespace: true,
  lineLimit: 200,
  legalComments: "none",
  metafile: true,
  logLevel: "warning",
});

const folders = new Set(
  Object.keys(metafile.inputs).flatMap((file) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []),
);
const notices = await Promise.all([...folders].sort().map(noticeOf));
await writeFile("dist/THIRD-PARTY-NOTICES.txt", notices.join(`\n${"-".repeat(80)}\n\n`));

async function noticeOf(folder) {
  const read = (file) => readFile(`${folder}/${file}`, "utf8");
  const { name, version, license } = JSON.parse(await read("package.json"));
  const files = await readdir(folder);
  const licences = files.filter((file) => /^(licen[cs]e|notice)/i.test(file));
  // A package without a licence file keeps its terms in its README.
  const sources = licences.length ? licences : files.filter((file) => /^readme/i.test(file));
  return [`${name} ${version} (${license})`, ...(await Promise.all(sources.map(read)))].join("\n\n");
}
