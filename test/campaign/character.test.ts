import { expect, test } from "vitest";
import { characters } from "../../src/records/character.ts";
import { ANN, BOB, GM, MIRA, openTable } from "../support/table.ts";

const current = (t, user) =>
  t.records(characters).find((character) => character.current && character.player === user.id)?.name;

test("a new character belongs to its creator and becomes their current one", async () => {
  const t = openTable();
  const made = await t.act(ANN, "/character set", MIRA);
  expect(made.publicText).toContain("Lawful good cleric 7");
  await t.act(ANN, "/character set", { name: "Osric" });
  expect(current(t, ANN)).toBe("Osric");
  await t.act(ANN, "/character use", { name: "mi" });
  expect(current(t, ANN)).toBe("Mira");
});

test("a GM's later characters do not become current, unless made for a player", async () => {
  const t = openTable();
  await t.gm("/character set", { name: "Abbot" });
  await t.gm("/character set", { name: "Vex" });
  await t.gm("/character set", { name: "Mira", player: ANN.id });
  expect([current(t, GM), current(t, ANN)]).toEqual(["Abbot", "Mira"]);
});

test.each([
  ["D'Arcy", "d’arcy"],
  ["Zoë", "zoe"],
  ["Old  Tom", " old\u00a0tom "],
])("%s and %s are one character, and only what is given changes", async (saved, typed) => {
  const t = openTable();
  await t.act(ANN, "/character set", { ...MIRA, name: saved });
  await t.act(ANN, "/character set", { name: typed, level: 8 });
  expect(t.records(characters)).toMatchObject([{ name: saved.replace("  ", " "), level: 8, wis: 16 }]);
});

test("a player cannot change, use or remove someone else's character", async () => {
  const t = openTable();
  await t.act(ANN, "/character set", MIRA);
  for (const verb of ["set", "use", "remove"]) {
    expect((await t.refused(BOB, `/character ${verb}`, { name: "Mira" })).text).toContain(
      "not your character",
    );
  }
  expect(await t.complete(BOB, "/character use", "name")).toEqual([]);
});

test("an ambiguous name asks, and the answer is one tap that works once", async () => {
  const t = openTable();
  for (const name of ["Mira", "Miro"]) await t.act(ANN, "/character set", { name });
  const asked = await t.refused(ANN, "/character remove", { name: "mir" });
  expect(asked.headline).toBe("“mir” could be Mira or Miro.");
  expect((await t.press(ANN, asked, /Miro/)).headline).toBe("Miro leaves the campaign");
  expect((await t.press(ANN, asked, /Mira/)).headline).toContain("has been used");
});

test("a misspelt name is named, with the nearest one", async () => {
  const t = openTable();
  await t.act(ANN, "/character set", MIRA);
  expect((await t.refused(ANN, "/character show", { name: "Myra" })).text).toContain("Did you mean Mira?");
});

test("a secret character's numbers reach only the GM", async () => {
  const t = openTable();
  const made = await t.gm("/character set", { ...MIRA, level: 37, secret: true });
  expect(made).toMatchObject({ publicText: "", entry: { players: undefined } });
  for (const [line, options] of [["/character show", { name: "Mira" }], ["/character list"]]) {
    expect((await t.type(BOB, line, options)).text).not.toContain("37");
    expect((await t.type(GM, line, options)).text).toContain("37");
  }
});

test("26 characters are paged, and autocomplete offers 25", async () => {
  const t = openTable();
  for (let n = 1; n <= 26; n++) await t.gm("/character set", { name: `Monk ${n}` });
  const next = await t.press(ANN, await t.type(ANN, "/character list"), /Next/);
  expect(next).toMatchObject({ replaces: true, text: expect.stringContaining("Monk 26") });
  expect(await t.complete(GM, "/character show", "name", { name: "monk" })).toHaveLength(25);
});

test.each([{ level: 41 }, { wis: 0 }, { level: "seventy-x" }, { name: "x".repeat(61) }, { name: "\u200b " }])(
  "%o is refused",
  async (bad) => {
    const { headline } = await openTable().refused(ANN, "/character set", { ...MIRA, ...bad });
    expect(headline).toContain(Object.keys(bad)[0]);
  },
);

test("what a rule finds missing from a sheet is filled in by one form, by its player alone", async () => {
  const t = openTable();
  await t.act(ANN, "/character set", { name: "Osric", level: 5 });
  const refused = await t.refused(ANN, "/turn");
  expect((await t.press(BOB, refused, /Fill in/)).text).toContain("not your character");
  const asked = await t.press(ANN, refused, /Fill in/);
  expect(asked.form.fields.map(({ name }) => name)).toEqual(["class", "wis", "cha"]);
  const filled = await t.submit(ANN, asked, { class: "paladin", wis: "12", cha: "17" });
  expect(filled.entry.command).toBe("character set");
  await t.act(ANN, "/turn");
});

test("removing a character frees their servants, and waits while they are in a rite", async () => {
  const t = openTable();
  const sheet = { ...MIRA, alignment: "lawful-evil", "religion-ranks": 5, religion: 5, fortitude: 5, hp: 30 };
  await t.act(ANN, "/character set", sheet);
  await t.gm("/combat start", { foes: "2 zombies" });
  await t.dice(20, 2).act(ANN, "/turn");
  await t.gm("/possession contact", { spirit: "imp", victim: "Pip", cha: 9, stage: "full" });
  await t.gm("/exorcise begin", { victim: "Pip", exorcist: "Mira" });
  expect((await t.refused(ANN, "/character remove", { name: "Mira" })).text).toContain("exorcism of Pip");
  await t.gm("/exorcise interrupt");
  expect((await t.act(ANN, "/character remove", { name: "Mira" })).text).toContain("servants go free");
  expect((await t.type(ANN, "/servants list")).headline).toBe("There are no servants");
});

test("the answer to a question still works after others have played", async () => {
  const t = openTable();
  for (const name of ["Mira", "Miro"]) await t.act(ANN, "/character set", { name });
  const asked = await t.refused(ANN, "/character use", { name: "mir" });
  await t.gm("/character set", { name: "Vex", secret: true });
  expect((await t.press(ANN, asked, /Mira/)).entry.character).toBe("Mira");
});
