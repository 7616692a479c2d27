import { expect, test } from "vitest";
import { ANN, BOB, GM } from "../support/table.ts";
import { fightWith, roster, servants, VEX } from "./fights.ts";

test("an evil cleric rebukes where others turn", async () => {
  const t = await fightWith("9 wights");
  expect((await t.dice(20, 4).act(BOB, "/turn")).headline).toBe("Vex rebukes 4 wights");
  expect(await roster(t)).toContain("5 active, 4 cowering until round 11");
});

test("at a gap of five they control, and the servants outlast the fight", async () => {
  const t = await fightWith("9 zombies");
  expect((await t.dice(20, 4).act(BOB, "/turn")).result).toMatchObject({
    outcome: "controlled",
    affected: 4,
  });
  await t.gm("/combat end");
  await t.gm("/clock advance", { time: "1 year" });
  expect(await servants(t)).toMatch(/4 serving Vex\nVex holds 8 of 35 HD/);
});

test("whole creatures are taken up to the limit, and the rest are rebuked", async () => {
  const t = await fightWith("12 zombies, 12 ghouls, 3 skeletons, 2 zombies (2 HD unique)");
  const turn = async (target, ...faces) => {
    await t.gm("/combat next");
    return t.dice(...faces).act(BOB, "/turn", { target });
  };
  await turn("Zombies", 20, 12);
  expect((await turn("ghouls", 20, 8)).headline).toBe("Vex takes control of 5 ghouls and rebukes 3 more");
  expect((await turn("Zombies B", 20)).result).toMatchObject({ outcome: "rebuked", affected: 1 });
  expect((await turn("skeletons", 20, 3)).result).toMatchObject({ outcome: "controlled", affected: 1 });
  expect(await servants(t)).toContain("35 of 35 HD");
});

test("an evil cleric of level 5 can be handed 25 skeletons, but not 26", async () => {
  const t = await fightWith("26 skeletons", { vex: { level: 11, cha: 40 } });
  await t.act(ANN, "/character set", { ...VEX, name: "Morwen", level: 5 });
  expect((await t.dice(20).act(BOB, "/turn")).result.affected).toBe(26);

  const tooMany = await t.refused(BOB, "/servants transfer", { to: "Morwen" });
  expect(tooMany.headline).toBe("Morwen has room for 25 of them.");
  const before = t.state();
  expect((await t.dice(7).act(BOB, "/servants transfer", { to: "Morwen", count: 25 })).result.outcome).toBe(
    "failed",
  );
  expect(t.state()).toEqual(before);
  expect((await t.dice(8).press(BOB, tooMany, /Hand over 25/)).text).toContain("Morwen holds 25 of 25 HD");
  await t.refused(BOB, "/servants transfer", { to: "Morwen" });
  expect((await t.refused(BOB, "/servants transfer", { to: "Mira" })).text).toContain("not an evil cleric");
});

test("an order takes the round's action, and only the master gives it", async () => {
  const t = await fightWith("4 zombies, wight");
  await t.dice(20, 4).act(BOB, "/turn", { target: "zombies" });
  await t.refused(ANN, "/servants order", { order: "Dance", servants: "zombies" });
  const refused = await t.refused(BOB, "/servants order", { order: "Guard the door" });
  expect((await t.press(BOB, refused, /Next round/)).text).toContain("action for round 2");
  await t.refused(BOB, "/turn", { target: "wight" });
  expect(await servants(t)).toContain("ordered: Guard the door");
});

test("released servants are foes again, with the chance against them still spent", async () => {
  const t = await fightWith("4 zombies");
  await t.dice(20, 4).act(BOB, "/turn");
  expect((await t.act(BOB, "/servants release", { count: 1 })).text).toContain(
    "Zombies B (2 HD common): 1 active",
  );
  await t.gm("/combat next");
  await t.refused(BOB, "/turn", { target: "Zombies B" });
  await t.refused(BOB, "/servants release", { count: 4 });
});

test("another cleric can destroy someone's servants, which frees their room", async () => {
  const t = await fightWith("4 zombies");
  await t.dice(20, 4).act(BOB, "/turn");
  await t.dice(20, 1).act(ANN, "/turn");
  expect(await servants(t)).toContain("Vex holds 2 of 35 HD");
});

test("only an evil cleric turns a good one, as a unique creature of their level, once", async () => {
  const t = await fightWith("", { mira: { level: 4 } });
  await t.refused(ANN, "/turn", { target: "Vex" });
  const rebuked = await t.dice(9).act(BOB, "/turn", { target: "Mira" });
  expect(rebuked).toMatchObject({ headline: "Vex rebukes Mira", result: { target: 16, affected: 1 } });
  expect(rebuked.text).not.toContain("allow control");
  await t.gm("/combat end");
  expect((await t.refused(BOB, "/turn", { target: "Mira" })).text).toContain("one chance");
});

test("a living priest is never destroyed, and is controlled only by the GM's choice", async () => {
  const t = await fightWith("acolyte (2 HD priest), novice (1 HD priest)");
  await t.refused(ANN, "/turn", { target: "acolyte" });
  const rebuked = await t.dice(20).act(BOB, "/turn", { target: "acolyte", intent: "destroy" });
  expect(rebuked.result.outcome).toBe("rebuked");
  expect((await t.press(BOB, rebuked, /Allow control/)).entry).toBeUndefined();
  expect((await t.press(GM, rebuked, /Allow control/)).headline).toBe("Vex takes control of the acolyte");
  await t.gm("/combat next");
  const chosen = await t.dice(20).gm("/turn", { as: "Vex", target: "novice", intent: "control" });
  expect(chosen.result.outcome).toBe("controlled");
});

test("a hand-over that fails is not rolled again by a doubled press", async () => {
  const t = await fightWith("2 zombies, 2 skeletons");
  await t.act(ANN, "/character set", { ...VEX, name: "Morwen" });
  for (const target of ["zombies", "skeletons"]) {
    await t.dice(20, 2).gm("/turn", { target, as: "Vex", overrule: true });
  }
  const asked = await t.refused(BOB, "/servants transfer", { to: "Morwen" });
  expect((await t.dice(1).press(BOB, asked, /Skeletons/)).result.outcome).toBe("failed");
  expect((await t.press(BOB, asked, /Skeletons/)).entry).toBeUndefined();
});
