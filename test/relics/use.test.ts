import { expect, test } from "vitest";
import { relicItems, relics } from "../../src/records/relic.ts";
import { labels } from "../support/buttons.ts";
import { makeWand, withRelics } from "../support/relics.ts";
import { ANN, BOB, GM } from "../support/table.ts";

test("a wand-like relic counts down, and is dead once empty", async () => {
  const t = await withRelics();
  const used = await t.press(ANN, await makeWand(t), "Use");
  expect(used.text).toContain("Mira casts bless from Aldric’s rib\nCharges: 30 − 1 = 29\nCaster level 12");
  expect((await t.refused(ANN, "/relic use", { name: "rib", amount: 30 })).text).toContain("only 29 charges");
  expect(labels(await t.act(ANN, "/relic use", { name: "rib", amount: 29 }))).not.toContain("Use");
  expect((await t.refused(ANN, "/relic use", { name: "rib" })).text).toContain("is spent");
});

test("a doubled press of Use spends once", async () => {
  const t = await withRelics();
  const card = await makeWand(t);
  const [first, second] = await Promise.all([t.press(ANN, card, "Use"), t.press(ANN, card, "Use")]);
  expect([first.result.left, second.entry]).toEqual([29, undefined]);
});

test("two forms opened by a doubled press pay once", async () => {
  const t = await withRelics();
  const card = await t.act(ANN, "/relic pay", { relic: "rib", xp: 500 });
  const forms = [await t.press(ANN, card, "Use"), await t.press(ANN, card, "Use")];
  expect((await t.submit(ANN, forms[0], { xp: "1,000 XP" })).result.left).toBe(1500);
  expect((await t.submit(ANN, forms[1], { xp: "1000" })).text).toContain("out of date");
});

test.each([{ "spell-level": 3 }, { charges: 31 }])(
  "%o passes level 12's table, but for the GM's word",
  async (more) => {
    const t = await withRelics();
    const refusal = await t.refused(GM, "/relic wand", {
      relic: "rib",
      casts: "bless",
      "spell-level": 2,
      ...more,
    });
    expect((await t.press(GM, refusal, "Overrule")).headline).toBe("Aldric’s rib can now cast bless");
  },
);

test("wondrous powers above the guide are allowed, with a word to the GM", async () => {
  const t = await withRelics();
  const give = (relic, value) => t.gm("/relic wondrous", { relic, powers: "a gem of seeing", value });
  expect((await give("rib", 20_000)).text).not.toContain("above the guide");
  const card = await give("skull", 20_001);
  expect(card.text).toContain("above the guide of 20,000 gp");
  expect((await t.press(ANN, card, "Use")).headline).toBe("Mira calls on Aldric’s skull");
  expect((await t.press(ANN, card, "Use")).entry).toBeUndefined();
});

test("the first XP paid rules out every other use, and the last leaves the relic dead", async () => {
  const t = await withRelics();
  expect((await t.act(ANN, "/relic pay", { relic: "rib", xp: 1 })).result.left).toBe(2999);
  expect((await t.refused(ANN, "/relic incorporate", { relic: "rib" })).text).toContain("its one use");
  const short = await t.refused(ANN, "/relic use", { name: "rib", amount: 5000 });
  expect(short.text).toContain("the other 2,001");
  expect((await t.press(ANN, short, "Pay 2,999")).text).toContain("gone for good");
  expect((await t.refused(ANN, "/relic pay", { relic: "rib", xp: 1 })).text).toContain("is spent");
});

test("a relic with another use pays no XP, and neither does one held by someone who is no divine caster", async () => {
  const t = await withRelics();
  await makeWand(t);
  expect((await t.refused(ANN, "/relic pay", { relic: "rib", xp: 1 })).text).toContain("its one use");
  await t.act(ANN, "/character set", { name: "Mira", class: "other" });
  expect((await t.refused(ANN, "/relic pay", { relic: "skull", xp: 1 })).text).toContain(
    "only for divine spells",
  );
});

test("anyone can carry a relic, but it serves another faith only while the GM allows", async () => {
  const t = await withRelics();
  await makeWand(t);
  expect((await t.act(ANN, "/relic give", { name: "rib", to: "Vex" })).text).toContain(
    "serves only the faith",
  );
  await t.refused(BOB, "/relic use", { name: "rib" });
  await t.press(GM, await t.refused(GM, "/relic use", { name: "rib" }), "Allow");
  await t.act(BOB, "/relic use", { name: "rib" });
  await t.gm("/relic allow", { saint: "Aldric", who: "Vex", on: false });
  await t.refused(BOB, "/relic use", { name: "rib" });
});

test("a gift to a secret character says nothing of their faith", async () => {
  const t = await withRelics();
  await t.gm("/character set", { name: "Vex", secret: true });
  expect((await t.act(ANN, "/relic give", { name: "rib", to: "Vex" })).text).not.toContain("faith");
});

test.each(["use", "give", "destroy"])("only its holder or the GM can %s a relic", async (deed) => {
  const t = await withRelics();
  expect((await t.refused(BOB, `/relic ${deed}`, { name: "rib" })).headline).toBe("Mira has Aldric’s rib.");
});

test("the GM keeps the relics of a character who has left", async () => {
  const t = await withRelics();
  await t.act(ANN, "/character remove", { name: "Mira" });
  expect((await t.gm("/relic give", { name: "rib", to: "Vex" })).headline).toBe("Vex receives Aldric’s rib");
});

test("an item spends its charges, carries its relics, and takes them with it when destroyed", async () => {
  const t = await withRelics();
  await t.act(ANN, "/relic item", { name: "Crook", kind: "staff", existing: true, charges: 2 });
  await t.act(ANN, "/relic incorporate", { relic: "rib", item: "Crook", for: "charges" });
  expect((await t.act(ANN, "/relic use", { name: "Crook", amount: 32 })).result.left).toBe(0);
  expect((await t.refused(ANN, "/relic use", { name: "Crook" })).text).toContain("no charges left");
  expect((await t.refused(ANN, "/relic give", { name: "rib", to: "Vex" })).text).toContain("part of Crook");
  await t.act(ANN, "/relic give", { name: "Crook", to: "Vex" });
  expect((await t.type(ANN, "/relic show", { name: "rib" })).text).toContain("In Crook · with Vex");
  await t.act(BOB, "/relic destroy", { name: "Crook" });
  expect([t.records(relicItems), t.records(relics)]).toMatchObject([[], [{ name: "Aldric’s skull" }]]);
});
