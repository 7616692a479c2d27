import { expect, test } from "vitest";
import { relics, saints } from "../../src/records/relic.ts";
import { labels } from "../support/buttons.ts";
import { makeWand, place, withRelics, withSaint } from "../support/relics.ts";
import { ANN, GM } from "../support/table.ts";

test("a new saint needs a level and a faith, which a fallen character's sheet supplies", async () => {
  const t = await withSaint();
  expect((await t.refused(GM, "/relic saint", { name: "Brida" })).text).toContain("a level and a faith");
  expect((await t.gm("/relic saint", { name: "Mira" })).text).toContain(
    "Level 7 lawful good cleric of The Dawn",
  );
});

test("a secret sheet is not read out", async () => {
  const t = await withSaint();
  await t.gm("/character set", { name: "Brida", level: 9, faith: "The Dawn", secret: true });
  await t.refused(GM, "/relic saint", { name: "Brida" });
});

test("naming a saint again changes only what is given", async () => {
  const t = await withSaint({ calling: "druid" });
  await t.gm("/relic saint", { name: "aldric", level: 16 });
  expect(t.records(saints)).toMatchObject([{ name: "Aldric", level: 16, calling: "druid" }]);
});

test("someone of no holy calling is a saint only by the GM's leave", async () => {
  const t = await withSaint();
  const martyr = { name: "Tam", level: 6, faith: "The Dawn", calling: "other" };
  await t.refused(GM, "/relic saint", martyr);
  expect((await t.gm("/relic saint", { ...martyr, overrule: true })).entry.overruled).toBe(true);
});

test.each(["saint", "place", "truth", "allow", "wand", "wondrous", "resurrect", "death", "forget"])(
  "only the GM can use /relic %s",
  async (subcommand) => {
    const t = await withSaint();
    expect((await t.refused(ANN, `/relic ${subcommand}`)).text).toContain("Only the GM");
  },
);

test("a relic sleeps while its saint lives, and wakes with the charges that it had", async () => {
  const t = await withRelics();
  await makeWand(t);
  await t.act(ANN, "/relic use", { name: "rib" });
  const raised = await t.gm("/relic resurrect", { saint: "Aldric" });
  expect((await t.refused(ANN, "/relic use", { name: "rib" })).text).toContain("dormant while Aldric lives");
  await t.refused(ANN, "/relic pay", { relic: "skull", xp: 1 });
  await t.press(GM, raised, "Dies again");
  expect((await t.act(ANN, "/relic use", { name: "rib" })).result.left).toBe(28);
});

test("an item stops while any one of its saints lives", async () => {
  const t = await withRelics();
  await t.gm("/relic saint", { name: "Brida", level: 8, faith: "The Dawn", buried: true });
  await place(t, "tooth", { saint: "Brida" });
  await t.act(ANN, "/relic item", { name: "Mace", kind: "weapon" });
  for (const relic of ["rib", "tooth"]) {
    await t.act(ANN, "/relic incorporate", { relic, item: "Mace", for: "enhancement" });
  }
  await t.gm("/relic resurrect", { saint: "Brida" });
  expect((await t.refused(ANN, "/relic use", { name: "Mace" })).text).toContain("while Brida lives");
  expect(labels(await t.type(ANN, "/relic show", { name: "Mace" }))).toEqual(["Give"]);
  await t.gm("/relic death", { saint: "Brida" });
  await t.act(ANN, "/relic use", { name: "Mace" });
});

test("a saint is forgotten with their relics, but not while an item holds one", async () => {
  const t = await withRelics();
  await t.act(ANN, "/relic item", { name: "Mace", kind: "weapon" });
  await t.act(ANN, "/relic incorporate", { relic: "rib", item: "Mace", for: "enhancement" });
  await t.refused(GM, "/relic forget", { saint: "Aldric" });
  await t.act(ANN, "/relic destroy", { name: "Mace" });
  await t.gm("/relic forget", { saint: "Aldric" });
  expect([t.records(saints), t.records(relics)]).toEqual([[], []]);
});

test("a new saint is asked only for what is missing", async () => {
  const t = await withSaint();
  const refused = await t.refused(GM, "/relic saint", { name: "Bede", level: 12 });
  expect(refused.headline).toBe("A new saint needs a faith.");
});
