import { expect, test } from "vitest";
import { ANN, BOB, GM } from "../support/table.ts";
import { fightWith } from "./fights.ts";

async function zombiesResist() {
  const t = await fightWith("6 skeletons, 4 zombies, vampire");
  await t.dice(1).act(ANN, "/turn", { target: "zombies" });
  await t.gm("/combat next");
  return t;
}

test("zombies that resist are barred; the other groups, later zombies and other clerics are not", async () => {
  const t = await zombiesResist();
  expect((await t.refused(ANN, "/turn", { target: "zombies" })).text).toContain("one chance");
  await t.dice(1).act(BOB, "/turn", { target: "zombies" });
  await t.gm("/combat add", { name: "zombie", count: 2 });
  const asked = await t.type(ANN, "/turn");
  expect(asked.buttons.map(({ label }) => label)).toEqual([
    "Turn Skeletons",
    "Turn Vampire",
    "Turn Zombies B",
    "Odds",
  ]);
  expect((await t.dice(1).press(ANN, asked, /Zombies B/)).headline).toBe(
    "Mira fails to turn the zombies in group B",
  );
});

test("the chance returns only when the fight has ended and a full day has passed", async () => {
  const t = await zombiesResist();
  await t.gm("/combat end");
  await t.gm("/clock advance", { time: "23h 59min 4 rounds" });
  await t.gm("/combat return", { group: "zombies" });
  await t.refused(ANN, "/turn", { target: "zombies" });
  await t.gm("/combat next");
  await t.dice(1).act(ANN, "/turn", { target: "zombies" });

  await t.gm("/clock advance", { time: "2 days" });
  expect((await t.refused(ANN, "/turn", { target: "zombies" })).text).toContain("once this fight is over");
});

test("a success spends the chance too, unless the house rule says otherwise", async () => {
  const t = await fightWith("30 skeletons");
  await t.dice(20, 1).act(ANN, "/turn");
  await t.gm("/combat next");
  await t.refused(ANN, "/turn");
  await t.gm("/campaign rule", { name: "retry-after-success", on: true });
  expect((await t.dice(1).act(ANN, "/turn")).text).toContain("House rule retry-after-success");
  await t.gm("/combat next");
  await t.refused(ANN, "/turn");
});

test("a second attempt must wait for the next round, which one press both begins and uses", async () => {
  const t = await fightWith("6 skeletons, 4 zombies, vampire");
  await t.dice(1).act(ANN, "/turn", { target: "zombies" });
  await t.dice(1).act(BOB, "/turn", { target: "zombies" });
  const [anns, bobs] = [await t.refused(ANN, "/turn"), await t.refused(BOB, "/turn", { target: "vampire" })];
  expect(anns.headline).toBe("Mira has already acted in round 1.");

  expect((await t.dice(1).press(ANN, anns, /Next round: turn Vampire/)).text).toContain("Round 2 begins.");
  expect((await t.press(ANN, anns, /Skeletons/)).entry).toBeUndefined();
  // The round has already moved on, so Bob's button only turns.
  expect((await t.dice(1).press(BOB, bobs, /Next round/)).text).not.toContain("begins");
  expect((await t.type(GM, "/combat show")).headline).toBe("It is round 2");
});

test("two clerics can use one card, and a doubled press rolls once", async () => {
  const t = await fightWith();
  const card = await t.gm("/combat start", { foes: "6 skeletons" });
  expect((await t.dice(1).press(ANN, card, /Turn/)).entry.character).toBe("Mira");
  expect((await t.press(ANN, card, /Turn/)).entry).toBeUndefined();
  expect((await t.dice(1).press(BOB, card, /Turn/)).entry.character).toBe("Vex");
  expect((await t.press(ANN, card, /Next round/)).headline).toContain("Only the GM");
  expect((await t.press(GM, card, /Next round/)).headline).toBe("Round 2 begins");
  expect((await t.press(GM, card, /Next round/)).headline).toContain("out of date");
});
