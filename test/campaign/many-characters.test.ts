import { expect, test } from "vitest";
import { ANN, GM, MIRA, openTable } from "../support/table.ts";

/** Mira is the oldest, behind more newcomers than one search reads at first. */
async function crowdedTable() {
  const t = openTable();
  await t.act(ANN, "/character set", MIRA);
  for (let n = 1; n <= 60; n++) await t.gm("/character set", { name: `Guard ${n}`, class: "other" });
  return t;
}

const labelsOf = (choices) => choices.map(({ label }) => label);

test("autocomplete finds the few that it may offer among many", async () => {
  const t = await crowdedTable();
  expect(labelsOf(await t.complete(ANN, "/turn", "as"))).toEqual(["Mira"]);
  expect(labelsOf(await t.complete(ANN, "/turn", "as", { as: "guard" }))).toEqual([]);
  await t.gm("/combat start", { foes: "vampire" });
  expect(labelsOf(await t.complete(GM, "/turn", "target"))).toEqual(["Vampire (1)", "Mira"]);
});

test("autocomplete offers the GM the newest first", async () => {
  const t = await crowdedTable();
  const newest = Array.from({ length: 25 }, (_, n) => `Guard ${60 - n}`);
  expect(labelsOf(await t.complete(GM, "/turn", "as"))).toEqual(newest);
});

test("a name is still found by its start, and suggested when it is misspelt", async () => {
  const t = await crowdedTable();
  expect((await t.type(ANN, "/character show", { name: "mi" })).headline).toBe("Mira");
  expect((await t.refused(ANN, "/character show", { name: "Myra" })).text).toContain("Did you mean Mira?");
});

test("the list goes on from one page to the next, oldest first", async () => {
  const t = await crowdedTable();
  const second = await t.press(ANN, await t.type(ANN, "/character list"), "Next");
  expect(second.text.match(/Guard \d+/g)).toEqual(Array.from({ length: 15 }, (_, n) => `Guard ${15 + n}`));
  expect(second.text).toContain("Page 2 of 5");
});
