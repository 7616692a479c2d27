import { expect, test } from "vitest";
import { ANN, GM } from "../support/table.ts";
import { fightWith } from "./fights.ts";

test("an open turning reaches 60 feet too, unless the GM overrules", async () => {
  const t = await fightWith();
  await t.act(ANN, "/turn", { distance: 60 });
  const refused = await t.refused(GM, "/turn", { as: "Mira", distance: 61 });
  expect((await t.press(GM, refused, /Overrule/)).result.outcome).toBe("open");
});

test("time that passes within a round gives no second action", async () => {
  const t = await fightWith("wight, vampire");
  await t.dice(1).act(ANN, "/turn", { target: "wight" });
  await t.gm("/clock advance", { time: "1 hour" });
  const refused = await t.refused(ANN, "/turn", { target: "vampire" });
  expect((await t.dice(1).press(ANN, refused, /Next round/)).text).toContain("Round 2 begins");
});

test("a chance that waits only for the end of the fight names no day", async () => {
  const t = await fightWith("wight");
  await t.dice(1).act(ANN, "/turn");
  await t.gm("/clock advance", { time: "3 days" });
  const { text } = await t.refused(ANN, "/turn", { target: "wight" });
  expect(text).toContain("It returns once this fight is over.");
});

test("with nothing to turn, each cause is given once, with a way forward", async () => {
  const t = await fightWith("zombie, ghoul");
  await t.gm("/combat add", { name: "wight", distance: 80 });
  for (const target of ["zombie", "ghoul"]) {
    await t.dice(1).act(ANN, "/turn", { target });
    await t.gm("/combat next");
  }
  const { text } = await t.refused(GM, "/turn", { as: "Mira" });
  expect(text).toMatch(
    /one chance against the zombie and the ghoul\. It returns.*\nIt is 80 feet to the wight/,
  );
  expect(text).toMatch(/\/turn target:wight distance:30.*End fight/is);
});

test("a destroyed group, typed or pressed, has none left, and gives way to a later one", async () => {
  const t = await fightWith("2 skeletons, wight");
  const card = await t.type(ANN, "/combat show");
  await t.dice(20, 5).act(ANN, "/turn", { target: "skeletons" });
  await t.gm("/combat next");
  const noneLeft = "Nothing is left of the skeletons.";
  expect((await t.refused(ANN, "/turn", { target: "skeletons" })).headline).toBe(noneLeft);
  expect((await t.press(ANN, card, /Skeleton/i)).headline).toBe(noneLeft);
  await t.gm("/combat add", { name: "skeletons", count: 3 });
  await t.dice(1).act(ANN, "/turn", { target: "skeletons" });
});
