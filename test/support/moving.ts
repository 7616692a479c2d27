import { existsSync, readFileSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { expect } from "vitest";
import { contentOf, filesOf } from "./history.ts";
import { GM, openTable } from "./table.ts";

export const ELSEWHERE = { server: "810000000000000000", channel: "810000000000000001" };

/** A file, or anything else as a JSON file. */
export function upload(content, name = content.name ?? "campaign.json") {
  const isRaw = typeof content === "string" || content instanceof Uint8Array;
  const data = Buffer.from(content.data ?? (isRaw ? content : JSON.stringify(content)));
  return { name, size: data.length, read: async () => data };
}

export const exportFiles = async (t, where, options = {}) =>
  filesOf(await t.type(GM, "/campaign export", options, where));

export const exportOf = async (t, where) => JSON.parse(contentOf((await exportFiles(t, where))[0]));

export const asOptions = (files) =>
  Object.fromEntries(files.map((file, index) => [`file${index ? index + 1 : ""}`, upload(file)]));

export const importInto = (t, content, where = ELSEWHERE) =>
  t.gm("/campaign import", { file: upload(content) }, where);

export const deleteIn = async (t, where, label = /Delete it/) =>
  t.press(GM, await t.type(GM, "/campaign delete", {}, where), label);

/** The first column of a query's rows, from a database on disk. */
export function columnIn(path, query) {
  const sqlite = new Sqlite(path, { readonly: true });
  try {
    return sqlite.prepare(query).pluck().all();
  } finally {
    sqlite.close();
  }
}

export function expectNoTrace(path, traces) {
  for (const file of [path, `${path}-wal`].filter(existsSync)) {
    const bytes = readFileSync(file);
    expect(
      traces.filter((trace) => bytes.includes(trace)),
      file,
    ).toEqual([]);
  }
}

/** A table whose actions are numbered apart from any other's, as Discord's would be. */
export function otherHost() {
  const t = openTable({ seed: "other" });
  for (let skipped = 0; skipped < 1000; skipped++) t.request(GM, {});
  return t;
}
