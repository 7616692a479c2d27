import { expect, test } from "vitest";
import { audiences } from "../../src/records/audience.ts";
import { labels } from "../support/buttons.ts";
import { ANN, BOB, GM } from "../support/table.ts";
import { attempt, beforeFolk, FOLK, preach } from "./mission.ts";

const MIRAS = { ...FOLK, preacher: "Mira" };

const shown = async (t, options) => (await t.type(ANN, "/convert show", options)).text;

test("each preacher has a flock of their own, shown with its attitudes", async () => {
  const t = await beforeFolk({ size: 16, attitude: "friendly" });
  await t.act(BOB, "/character set", { name: "Osric", diplomacy: 18 });
  await attempt(t, 6);
  await attempt(t, 6);
  await t.dice(4).act(BOB, "/convert attempt", { ...FOLK, hours: 1 });
  const text = await shown(t);
  expect(text).toContain("Folk: 7 listeners · friendly");
  expect(text).toContain("Mira’s flock: 7 converts\nFolk: 7 converts, helpful");
  expect(text).toContain("Osric’s flock: 2 converts");
  expect(text).toContain("friendly to their new clergy and indifferent to fellow worshippers");
});

test("converts whom the GM has soured stay so when more join", async () => {
  const t = await beforeFolk({ size: 16, attitude: "friendly" });
  await attempt(t, 6);
  await t.gm("/convert set", { ...MIRAS, "converts-attitude": "unfriendly" });
  await attempt(t, 6);
  expect(await shown(t, { preacher: "Mira" })).toContain("4 converts, unfriendly; 3 converts, helpful");
  await t.gm("/convert set", { ...MIRAS, "converts-attitude": "friendly" });
  expect(await shown(t, { preacher: "Mira" })).toContain("Folk: 7 converts, friendly");
});

test("the GM can correct hours, a past failure and the number of converts", async () => {
  const t = await beforeFolk();
  await t.refused(ANN, "/convert set", { ...MIRAS, hours: 4 });
  await t.refused(GM, "/convert set", MIRAS);
  await t.refused(GM, "/convert set", { ...MIRAS, "converts-attitude": "friendly" });
  await t.gm("/convert set", { ...MIRAS, hours: 4, failed: true, converts: 3 });
  expect(await shown(t, FOLK)).toContain("Mira: 4 hours banked · has failed before · 3 converts, helpful");
  await t.gm("/convert set", { ...MIRAS, failed: false, converts: 0 });
  expect(await shown(t, FOLK)).toContain("Mira: 4 hours banked\n");
});

test("changing an audience keeps its other numbers and the hours banked", async () => {
  const t = await beforeFolk({ size: 12, "sense-motive": true });
  await preach(t, 2);
  await t.refused(ANN, "/convert audience", { name: "Folk", attitude: "helpful" });
  await t.gm("/convert audience", { name: "FOLK", attitude: "friendly" });
  expect(await shown(t, FOLK)).toContain(
    "Folk\n12 listeners · friendly · Sense Motive\nMira: 2 hours banked",
  );
});

test("a removed preacher leaves the lists, and a removed audience is gone", async () => {
  const t = await beforeFolk();
  await attempt(t, 20);
  await t.gm("/character remove", { name: "Mira" });
  expect(await shown(t)).not.toContain("Mira");
  await t.refused(ANN, "/convert remove", FOLK);
  await t.gm("/convert remove", FOLK);
  expect(t.records(audiences)).toEqual([]);
});

test("a long list of audiences is paged, the newest first", async () => {
  const t = await beforeFolk();
  for (let n = 1; n <= 12; n++) await t.gm("/convert audience", { name: `Village ${n}` });
  const first = await t.type(ANN, "/convert show");
  expect(first.text).not.toContain("Folk");
  const second = await t.press(ANN, first, /Next/);
  expect((await t.press(ANN, second, /Folk/)).text).toContain("An attempt needs 12 on the d20");
});

test.each([11, 12, 24])("paging past %i audiences shows each of them, then the flocks", async (count) => {
  const t = await beforeFolk({ size: 1 });
  await attempt(t, 20);
  const villages = Array.from({ length: count }, (_, n) => `Village ${n + 1}`);
  for (const name of villages) await t.gm("/convert audience", { name });
  const pages = [await t.type(ANN, "/convert show")];
  while (labels(pages.at(-1)).includes("Next")) pages.push(await t.press(ANN, pages.at(-1), "Next"));
  expect(pages.map(({ headline }) => headline)).toEqual(pages.map(() => `${count} audiences to preach to`));
  const rows = pages.flatMap(({ text }) => text.match(/^.+(?=:)/gm));
  expect(rows).toEqual([...villages.reverse(), "Mira’s flock", "Folk"]);
});

test("a flock that runs over two pages has its heading on both", async () => {
  const t = await beforeFolk({ size: 1 });
  await attempt(t, 20);
  for (let n = 1; n <= 11; n++) await t.gm("/convert audience", { name: `Village ${n}`, size: 9 });
  await t.gm("/convert set", { audience: "Village 1", preacher: "Mira", converts: 2 });
  const first = await t.type(ANN, "/convert show");
  expect(first.text).toContain("Mira’s flock: 3 converts\nFolk: 1 convert");
  expect((await t.press(ANN, first, "Next")).text).toContain(
    "Mira’s flock: 3 converts\nVillage 1: 2 converts",
  );
});
