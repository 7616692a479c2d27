import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { onTestFinished } from "vitest";
import { commands as allCommands } from "../../commands/index.ts";
import { seededKeys } from "../../src/dice/source.ts";
import { createEngine } from "../../src/engine/engine.ts";
import { openStore } from "../../src/store/store.ts";
import { setUpSample } from "../../src/terminal/sample.ts";
import { Session } from "../../src/terminal/session.ts";
import { playAtTable } from "../../src/terminal/table.ts";

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "sexton-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

function openEngine({ commands = allCommands, seed = "test", drawFor }) {
  const store = openStore(":memory:");
  const faults = [];
  onTestFinished(() => {
    store.close();
    if (faults.length) throw faults[0];
  });
  const onFault = (error) => faults.push(error);
  return { commands, run: createEngine({ store, commands, drawFor, keyFor: seededKeys(seed), onFault }) };
}

/** The sample campaign, with no screen. */
export async function openSample(settings = {}) {
  const { run, commands } = openEngine(settings);
  const session = new Session(run, commands);
  await setUpSample(session);
  return session;
}

/** Pipes lines to the practice table, and gives all that it prints. With `columns`, it prints to a terminal. */
export async function practise(lines, { more = [], folder = ".", env = {}, columns, ...settings } = {}) {
  const output = Object.assign(new PassThrough({ encoding: "utf8" }), { isTTY: Boolean(columns), columns });
  let printed = "";
  output.on("data", (text) => {
    printed += text;
  });
  const engine = openEngine({ ...settings, commands: [...allCommands, ...more] });
  await playAtTable({ ...engine, isNew: true, folder, env, input: Readable.from(lines.join("\n")), output });
  return printed;
}
