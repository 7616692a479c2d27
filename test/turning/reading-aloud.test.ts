import { expect, test } from "vitest";
import { ANN, BOB } from "../support/table.ts";
import { fightWith } from "./fights.ts";

const THRALLS = { count: 5, hd: 2, kind: "common" };

test.each([
  [{ name: "5 zombies" }, "the zombies in group B", "3 zombies in group B"],
  [{ name: "zombie" }, "zombie B", "zombie B"],
  [{ name: "thralls", ...THRALLS }, "the thralls in group B", "3 of the thralls in group B"],
  [{ name: "thrall", ...THRALLS, count: 1 }, "thrall B", "thrall B"],
])("a second group of %o is “%s”, and part of it “%s”", async (foes, whole, part) => {
  const t = await fightWith();
  await t.gm("/combat add", foes);
  const { buttons } = await t.gm("/combat add", foes);
  const target = buttons[1].label.replace("Turn ", "");
  expect((await t.dice(1).act(BOB, "/turn", { target })).headline).toBe(`Vex fails to turn ${whole}`);
  expect((await t.dice(20, 1).act(ANN, "/turn", { target })).headline).toBe(`Mira destroys ${part}`);
});

test.each(["The Pale Court", "Vex’s thralls"])("%s takes no second article", async (name) => {
  const t = await fightWith();
  expect((await t.gm("/combat add", { name, ...THRALLS })).headline).toBe(
    `A fight begins against 5 of ${name}`,
  );
  expect((await t.dice(1).act(ANN, "/turn")).headline).toBe(`Mira fails to turn ${name}`);
});

test("one creature that is split from a group is spoken of as one", async () => {
  const t = await fightWith("4 zombies");
  await t.dice(20, 4).act(BOB, "/turn");
  await t.act(BOB, "/servants release", { count: 1 });
  expect((await t.dice(1).act(ANN, "/turn", { target: "Zombies B" })).headline).toBe(
    "Mira fails to turn zombie B",
  );
});
