import { expect, test } from "vitest";
import { place, withRelics } from "../support/relics.ts";
import { ANN, BOB } from "../support/table.ts";

const BASIS = { relic: "rib", item: "Gift", boon: "attacks-and-skills" };

async function make(item, saint = {}, boon = BASIS.boon) {
  const t = await withRelics(saint);
  await t.act(ANN, "/relic item", { name: "Gift", ...item });
  return { t, ...(await t.act(ANN, "/relic basis", { ...BASIS, boon })) };
}

test.each(["staff", "rod"])("a %s of bone is tougher, and costs 1/100 of its price in XP", async (kind) => {
  const { text, result } = await make({ kind, price: 30_000 });
  expect(result).toMatchObject({ gold: 15_000, xp: 300, days: 30 });
  expect(text).toContain("+1 on attacks and skill checks. Of bone: hardness +2, hit points +24");
});

test.each([
  ["lawful-good", "good"],
  ["neutral-evil", "evil"],
  ["neutral", "good or evil, as the GM rules"],
])("the weapon of a %s saint counts as masterwork and %s", async (alignment, side) => {
  expect((await make({ kind: "weapon", bonus: 1 }, { alignment })).text).toContain(
    `masterwork, and as ${side}\n`,
  );
});

test.each(["ring", "wondrous"])("a %s item resists dispelling", async (kind) => {
  const { text } = await make({ kind, price: 2000 }, { level: 15 }, "durations");
  expect(text).toContain(
    "+2 caster levels for how long its effects last and resist dispelling. The item has +3 caster levels",
  );
});

test("a basis must be bone for a staff, and the only one of an item not yet made", async () => {
  const { t } = await make({ kind: "staff", price: 9000 });
  await place(t, "heart", { tissue: "soft" });
  await t.act(ANN, "/relic item", { name: "Crook", kind: "staff", price: 9000 });
  await t.act(ANN, "/relic item", { name: "Heirloom", kind: "ring", existing: true });
  const cause = async (relic, item) =>
    (await t.refused(ANN, "/relic basis", { ...BASIS, relic, item })).headline;
  expect(await cause("heart", "Crook")).toContain("is soft");
  expect(await cause("skull", "Gift")).toContain("already made from a relic");
  expect(await cause("skull", "Heirloom")).toContain("can only be incorporated");
});

test("only the faithful can use the item", async () => {
  const { t } = await make({ kind: "rod", price: 9000 });
  await t.act(ANN, "/relic give", { name: "Gift", to: "Vex" });
  expect((await t.refused(BOB, "/relic use", { name: "Gift" })).text).toContain("only the faith of The Dawn");
});
