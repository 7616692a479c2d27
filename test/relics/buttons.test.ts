import { expect, test } from "vitest";
import { relics } from "../../src/records/relic.ts";
import { labels } from "../support/buttons.ts";
import { makeWand, place, withRelics, withSaint } from "../support/relics.ts";
import { ANN, GM } from "../support/table.ts";

const fill = async (t, user, card, label, fields) => {
  const asked = await t.press(user, card, label);
  expect(asked.form.fields.map(({ name }) => name)).toEqual(Object.keys(fields));
  return t.submit(user, asked, fields);
};

test("buttons and forms alone lead from the table to a charged staff in another's hands", async () => {
  const t = await withSaint();
  const table = await t.type(GM, "/relic table", { level: 8 });
  const brida = { name: "Brida", faith: "the dawn", calling: "druid", buried: "false" };
  const named = await fill(t, GM, table, "Name a saint", brida);
  const taken = await fill(t, ANN, named, "Harvest", { parts: "a finger bone", tissue: "hard" });
  const preserved = await t.press(ANN, await t.press(ANN, taken, "Bury"), /^Preserve$/);
  const which = await t.press(ANN, preserved, "Put into an item");
  const crook = { name: "Crook", kind: "staff", existing: "false", price: "20,000 gp" };
  const described = await fill(t, ANN, which, "staff", crook);
  const set = await fill(t, ANN, described, "More charges", { charges: "fifty", wishes: "false" });
  expect(set.result).toMatchObject({ amount: 20, gold: 10_000, xp: 800, days: 28 });
  const used = await t.press(ANN, set, "Use");
  expect(used.result.left).toBe(69);
  const given = await t.press(ANN, await t.press(ANN, used, "Give"), "Vex");
  expect(given.headline).toBe("Mira gives Crook to Vex");
});

test("a second relic is offered the first one's item, and only the roles still open", async () => {
  const t = await withRelics();
  const mace = { name: "Mace", kind: "weapon", existing: "false", bonus: "+1" };
  const described = await fill(
    t,
    ANN,
    await t.type(ANN, "/relic incorporate", { relic: "rib" }),
    "Weapon",
    mace,
  );
  await fill(t, ANN, described, "caster levels", { "caster-level": "3" });
  const roles = await t.press(ANN, await t.type(ANN, "/relic incorporate", { relic: "skull" }), "Mace");
  expect(labels(roles)).toEqual([
    "More charges",
    "+3 enhancement",
    "Basis: +1 attacks, skills",
    "Basis: +2 durations",
  ]);
  expect((await t.press(ANN, roles, "durations")).result.xp).toBe(20);
});

test("the GM's forms place a relic and give it its power", async () => {
  const t = await withSaint({ buried: true });
  const saint = await t.type(GM, "/relic show", { name: "Aldric" });
  const placeOne = (part) => fill(t, GM, saint, "Place", { part, tissue: "hard", genuine: "false" });
  const rib = await placeOne("rib");
  expect(rib.publicText).not.toContain("false");
  await fill(t, GM, rib, "Wand-like", { casts: "bless", "spell-level": "1st" });
  await fill(t, GM, await placeOne("skull"), "Wondrous", { powers: "a gem", value: "9,000gp" });
  await fill(t, GM, await placeOne("toe"), "Pay spell XP", { xp: "100" });
  expect(t.records(relics).map(({ use }) => use)).toEqual([
    { kind: "wand", spell: "bless", spellLevel: 1, left: 30 },
    { kind: "wondrous", powers: "a gem", value: 9000 },
    { kind: "xp", left: 2900 },
  ]);
});

test("the longest names still give relics that can be told apart and listed", async () => {
  const saint = "S".repeat(60);
  const t = await withSaint({ name: saint, buried: true });
  for (let count = 0; count < 10; count++) await place(t, "p".repeat(30), { saint });
  const choices = await t.complete(ANN, "/relic use", "name");
  expect(new Set(choices.map(({ label }) => label)).size).toBe(10);
  const first = await t.type(ANN, "/relic list");
  expect(first.text).toContain(`${"p".repeat(30)} 10: ready`);
  expect((await t.press(ANN, first, "Next")).text).toContain(`${"p".repeat(30)} 2: ready`);
});

test("a long roll of saints does not crowd a new relic out of the suggestions", async () => {
  const t = await withSaint({ buried: true });
  for (let n = 1; n <= 25; n++) await t.gm("/relic saint", { name: `Martyr ${n}`, level: 9, faith: "Dawn" });
  await place(t, "rib");
  const choices = await t.complete(ANN, "/relic show", "name");
  expect(choices).toHaveLength(25);
  expect(choices[0].label).toBe("Aldric’s rib");
});

test("undo takes back each step of a relic's life", async () => {
  const t = await withSaint();
  const states = [];
  for (const [line, options] of [
    ["harvest", { saint: "Aldric", parts: "rib, skull", tissue: "hard", as: "Mira" }],
    ["bury", { saint: "Aldric" }],
    ["preserve", { saint: "Aldric", as: "Mira" }],
    ["truth", { relic: "rib", genuine: false }],
    ["item", { name: "Mace", kind: "weapon", as: "Mira" }],
    ["incorporate", { relic: "rib", item: "Mace", for: "enhancement" }],
    ["pay", { relic: "skull", xp: 3000 }],
    ["destroy", { name: "Mace" }],
    ["forget", { saint: "Aldric" }],
  ]) {
    states.unshift(t.state());
    await t.gm(`/relic ${line}`, options);
  }
  for (const state of states) {
    await t.gm("/undo");
    expect(t.state()).toEqual(state);
  }
});

test("a spent relic is offered to be given, but not to be used", async () => {
  const t = await withRelics();
  await makeWand(t);
  const { left } = t.records(relics)[0].use;
  await t.act(ANN, "/relic use", { name: "rib", amount: left });
  const offered = async (line) => (await t.complete(ANN, line, "name")).map(({ label }) => label);
  expect(await offered("/relic use")).toEqual(["Aldric’s skull"]);
  expect(await offered("/relic give")).toEqual(["Aldric’s skull", "Aldric’s rib"]);
});
