import { expect, test } from "vitest";
import { characters } from "../../src/records/character.ts";
import { ANN, openTable } from "../support/table.ts";
import { fightWith } from "./fights.ts";

const FIELDS = { name: "Mira", level: "7", wis: "16", cha: " 16 ", calling: "cleric" };

test("from nothing, a first result takes /turn and one form", async () => {
  const t = openTable();
  const form = await t.type(ANN, "/turn");
  const turned = await t.dice(9, 7, 3).submit(ANN, form, FIELDS);
  expect(turned.entry).toMatchObject({ command: "turn", gm: { result: { outcome: "open", total: 18 } } });
  expect(turned.publicText.split("\n").slice(0, 8)).toEqual([
    "Mira turns undead of up to 6 HD, and destroys those of up to 2 HD",
    "Check: d20 (9) + 7 level + 2 Wis = 18",
    "Hit dice: 18 − 12 prime = 6",
    "",
    "How many, by kind",
    "Common: d12 (7) + 2 Cha = 9",
    "Extraordinary: d6 (3) + 2 Cha = 5",
    "Unique: 1 unique + 2 Cha = 3",
  ]);
});

test("the form carries on with the options that were typed", async () => {
  const t = openTable();
  await t.gm("/combat start", { foes: "6 skeletons, vampire" });
  const form = await t.type(ANN, "/turn", { target: "vampire", bonus: 2 });
  const turned = await t.dice(9).submit(ANN, form, { ...FIELDS, level: "7th", calling: "evil-cleric" });
  expect(turned.result).toMatchObject({ total: 20, outcome: "rebuked" });
});

test("with several groups the form leads to one tap", async () => {
  const t = openTable();
  await t.gm("/combat start", { foes: "6 skeletons, vampire" });
  const asked = await t.submit(ANN, await t.type(ANN, "/turn"), { ...FIELDS, calling: "prime-paladin" });
  expect((await t.dice(13).press(ANN, asked, /Vampire/)).result).toMatchObject({ total: 20, target: 20 });
});

test("a character whose first turning is refused is kept", async () => {
  const t = openTable();
  const told = await t.submit(ANN, await t.type(ANN, "/turn"), {
    ...FIELDS,
    level: "two",
    calling: "paladin",
  });
  expect(told.text).toContain("from level 3");
  expect(t.records(characters)).toMatchObject([{ name: "Mira", level: 2, current: true }]);
});

test("a bad field is named, and what was typed is given back", async () => {
  const t = openTable();
  const refused = await t.submit(ANN, await t.type(ANN, "/turn"), { ...FIELDS, wis: "wise" });
  expect(refused.text).toMatch(/wis must be a whole number.*\nYou entered: name “Mira”/);
});

test("outside a fight, a named kind of undead is read against the open turning", async () => {
  const t = await fightWith(undefined, { mira: { level: 12 } });
  const turn = async (target) => (await t.dice(5, 1, 2).act(ANN, "/turn", { target })).text;
  expect(await turn("skeletons")).toContain("Against skeletons (1 HD): destroys up to 14");
  expect(await turn("mummy")).toContain("Against mummies (7 HD): destroys up to 4");
  expect(await turn("vampire")).toContain("Against vampires (8 HD): no effect");
});

test("an open turning that reaches nothing rolls no number", async () => {
  const t = await fightWith();
  expect((await t.dice(3).act(ANN, "/turn")).headline).toBe("Mira fails to turn any undead");
});

test("a form's numbers are read as people write them, but a modifier is not taken for a score", async () => {
  const t = openTable();
  const form = await t.type(ANN, "/turn");
  expect((await t.submit(ANN, form, { ...FIELDS, wis: "+2" })).headline).toContain("looks like its modifier");
  await t.submit(ANN, form, { ...FIELDS, level: "Lvl. 7", wis: "16 (+2)", cha: "CHA: 14" });
  expect(t.records(characters)).toMatchObject([{ level: 7, wis: 16, cha: 14 }]);
});

test("a form that leads to no turning is recorded as a new sheet, and its question stays private", async () => {
  const t = openTable();
  await t.gm("/combat start", { foes: "6 skeletons, vampire" });
  const asked = await t.submit(ANN, await t.type(ANN, "/turn"), FIELDS);
  expect(asked).toMatchObject({ private: true, headline: "Which does Mira turn?" });
  expect(asked.entry).toMatchObject({
    command: "character set",
    players: { summary: "Mira joins the campaign" },
  });
  expect(asked.publicText).not.toContain("Which");
});
