import { expect, test } from "vitest";
import { labels } from "../support/buttons.ts";
import { makeWand, place, withRelics, withSaint } from "../support/relics.ts";
import { ANN, BOB, GM } from "../support/table.ts";

/** All that players can observe of a relic's life, down to the ids in its buttons. */
async function playersSee(genuine, uses) {
  const t = await withSaint({ buried: true });
  const seen = [];
  const note = ({ request, messages, entry }) => {
    const visible = messages.filter((message) => !message.private || request.user !== GM);
    seen.push({
      visible,
      repliedPrivately: messages[0].private,
      entry: entry && [entry.players, entry.overruled],
    });
  };
  note(await place(t, "rib", genuine ? {} : { genuine }));
  for (const [user, line, options] of [
    ...uses,
    [ANN, "/relic use", { name: "rib", amount: 2 }],
    [BOB, "/relic use", { name: "rib" }],
    [ANN, "/relic show", { name: "rib" }],
    [ANN, "/relic show", { name: "Aldric" }],
    [ANN, "/relic list"],
    [GM, "/relic resurrect", { saint: "Aldric" }],
    [GM, "/undo"],
    [ANN, "/relic give", { name: "rib", to: "Vex" }],
    [BOB, "/relic destroy", { name: "rib" }],
    [GM, "/relic place", { saint: "Aldric", part: "toe", tissue: "hard" }],
    [ANN, "/history show"],
  ]) {
    note(await t.type(user, line, options));
    seen.push(await t.complete(ANN, "/relic use", "name"), await t.complete(GM, "/relic use", "name"));
  }
  return seen;
}

const CROOK = [ANN, "/relic item", { name: "Crook", kind: "staff", price: 9000, charges: 5 }];
const WIELD = [
  [ANN, "/relic use", { name: "Crook" }],
  [ANN, "/relic show", { name: "Crook" }],
];

test.each([
  ["a wand", [[GM, "/relic wand", { relic: "rib", casts: "bless", "spell-level": 1 }]]],
  ["a wondrous item", [[GM, "/relic wondrous", { relic: "rib", powers: "a gem", value: 99_000 }]]],
  ["a store of XP", [[ANN, "/relic pay", { relic: "rib", xp: 100 }]]],
  [
    "part of an item",
    [CROOK, [ANN, "/relic incorporate", { relic: "rib", item: "Crook", for: "charges" }], ...WIELD],
  ],
  ["a basis", [CROOK, [ANN, "/relic basis", { relic: "rib", item: "Crook", boon: "durations" }], ...WIELD]],
])("as %s, a false relic is the same to players as a true one", async (_use, uses) => {
  expect(await playersSee(false, uses)).toEqual(await playersSee(true, uses));
});

test("every relic is placed in private, and then posted without its options", async () => {
  const { messages } = await place(await withSaint(), "rib");
  expect(messages.map((message) => message.private)).toEqual([true, false]);
});

test("making a relic false leaves no trace for players, and its buttons keep working", async () => {
  const t = await withRelics();
  const card = await makeWand(t);
  const marked = await t.gm("/relic truth", { relic: "rib", genuine: false });
  expect([marked.publicText, marked.entry.players]).toEqual(["", undefined]);
  expect((await t.gm("/undo")).publicText).toBe("");
  await t.gm("/relic truth", { relic: "rib", genuine: false });
  expect((await t.press(ANN, card, "Use")).result).toMatchObject({ left: 29, genuine: false });
});

test("the GM hears privately of each use of a false relic", async () => {
  const t = await withRelics();
  await t.gm("/relic truth", { relic: "rib", genuine: false });
  const paid = await t.act(ANN, "/relic pay", { relic: "rib", xp: 100 });
  const next = await t.type(GM, "/clock show");
  expect(next.text).toContain("Aldric’s rib is false");
  expect(next.publicText + paid.text).not.toContain("false");
  expect(labels(paid)).toContain("GM’s view");
  expect((await t.press(GM, paid, "GM’s view")).text).toContain("Aldric’s rib is false");
  expect((await t.type(GM, "/relic list")).text).toMatch(/skull: .*with Mira\n.*rib: .* · false\n/);
});

test("false relics count toward neither the party's share nor the body's yield", async () => {
  const t = await withRelics();
  expect((await place(t, "toe", { genuine: false })).text).not.toContain("true relics");
  const third = await place(t, "jaw");
  expect(third.text).toContain("Aldric has 3 true relics, where such a body gives 2");
  expect(third.text).toContain("3 true relics are in play for a party of 2");
  expect(third.publicText).not.toContain("true relics");
});
