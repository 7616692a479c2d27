import { expect, test } from "vitest";
import { labels } from "../support/buttons.ts";
import { place, withRelics } from "../support/relics.ts";
import { ANN, BOB, GM } from "../support/table.ts";

const STAFF = { kind: "staff", price: 30_500, "caster-level": 10, charges: 50 };

async function withItem(saint, item) {
  const t = await withRelics(saint);
  await t.act(ANN, "/relic item", { name: "Gift", ...item });
  return t;
}

const into = (relic, purpose, more = {}) => ({ relic, item: "Gift", for: purpose, ...more });
const set = (t, ...how) => t.act(ANN, "/relic incorporate", into(...how));

test("a relic of level 12 adds 30 charges and 12 days, and no gold or XP", async () => {
  const heard = await set(await withItem({ level: 12 }, STAFF), "rib", "charges");
  expect(heard.result).toMatchObject({ amount: 30, gold: 15_250, xp: 1220, days: 31 + 12 });
  expect(heard.text).toContain("Charges: 80");
});

test("a relic of level 17 powers +5, with gold on the whole bonus and XP on the crafter's own", async () => {
  const heard = await set(await withItem({ level: 17 }, { kind: "weapon", bonus: 1 }), "rib", "enhancement");
  expect(heard.result).toMatchObject({ amount: 5, gold: 36_000, xp: 80, days: 72 + 17 });
});

test("with a relic of level 16, a caster level 14 item is priced at level 10", async () => {
  const heard = await set(await withItem({ level: 16 }, STAFF), "rib", "caster-level");
  expect(heard.text).toContain("10 of its own + 4 from relics = 14, priced at level 10");
  expect(heard.result).toMatchObject({ gold: 15_250, xp: 1220 });
});

test.each(["armour", "shield"])("a bonus on %s costs half of a weapon's", async (kind) => {
  const heard = await set(await withItem({}, { kind, bonus: 1, price: 3750 }), "rib", "enhancement");
  expect(heard.result).toMatchObject({ gold: (16_000 + 3750) / 2, xp: 190, days: 20 + 12 });
});

test("a finished item owes only the relic's days, and the difference in its bonus", async () => {
  const t = await withItem({}, { kind: "weapon", bonus: 2, existing: true, "caster-level": 6 });
  expect((await set(t, "rib", "caster-level")).result).toMatchObject({ gold: 0, xp: 0, days: 12 });
  expect((await set(t, "skull", "enhancement")).result).toMatchObject({ gold: 21_000, xp: 0, days: 42 + 12 });
});

test("a wish item gains a charge for each five levels, and none below the fifth", async () => {
  const t = await withItem({ level: 4 }, { kind: "ring", existing: true, charges: 3, wishes: true });
  await t.refused(ANN, "/relic incorporate", into("rib", "charges"));
  await t.gm("/relic saint", { name: "Aldric", level: 14 });
  expect((await set(t, "rib", "charges")).text).toContain("Charges: 5 (wishes)");
});

test.each(["caster-level", "charges"])("an item takes one relic for %s", async (purpose) => {
  const t = await withItem({}, STAFF);
  await set(t, "rib", purpose);
  expect((await t.refused(ANN, "/relic incorporate", into("skull", purpose))).text).toContain(
    "its one relic",
  );
  await t.gm("/relic incorporate", into("skull", purpose, { overrule: true }));
});

test("one item takes relics for caster level, charges and enhancement up to +10", async () => {
  const t = await withItem({ level: 16 }, { kind: "weapon", bonus: 1, "caster-level": 3, charges: 0 });
  for (const part of ["jaw", "shin", "toe", "heel"]) await place(t, part);
  await set(t, "rib", "caster-level");
  await set(t, "skull", "charges");
  await set(t, "jaw", "enhancement");
  await set(t, "shin", "enhancement");
  const full = await t.press(
    ANN,
    await t.refused(ANN, "/relic incorporate", into("toe", "enhancement")),
    "only",
  );
  expect(full.result).toMatchObject({ amount: 1, gold: 100_000, xp: 80, days: 200 + 5 * 16 });
  expect(full.text).toContain("This relic adds: 19,000 gp, 0 XP, 54 days");
  expect(labels(await t.refused(ANN, "/relic incorporate", into("heel", "enhancement")))).toEqual([]);
  await t.refused(ANN, "/relic item", { name: "Gift", bonus: 2 });
});

test("a relic can give less than its most, but not more", async () => {
  const t = await withItem({}, STAFF);
  await t.refused(ANN, "/relic incorporate", into("rib", "caster-level", { amount: 4 }));
  expect((await set(t, "rib", "caster-level", { amount: 2 })).result.amount).toBe(2);
});

test("only arms take enhancement", async () => {
  const t = await withItem({}, STAFF);
  expect((await t.refused(ANN, "/relic incorporate", into("rib", "enhancement"))).text).toContain(
    "not a staff",
  );
});

test.each(["potion", "scroll", "wand"])("a %s takes no relic, unless the GM overrules", async (kind) => {
  const t = await withRelics();
  const item = { name: "Gift", kind, price: 750 };
  expect((await t.refused(ANN, "/relic item", item)).text).toContain(`cannot go into a ${kind}`);
  expect((await t.press(GM, await t.refused(GM, "/relic item", item), "Overrule")).entry.overruled).toBe(
    true,
  );
});

test.each([
  [{ name: "Gift" }, "needs a kind"],
  [{ name: "Gift", kind: "ring" }, "market price"],
  [{ name: "Gift", kind: "weapon", existing: true }, "the bonus that Gift has now"],
  [{ name: "Aldric", kind: "weapon" }, "already called"],
])("the item %o is refused: %s", async (item, cause) => {
  expect((await (await withRelics()).refused(ANN, "/relic item", item)).text).toContain(cause);
});

test("nobody changes another's item, or sets a relic in it", async () => {
  const t = await withRelics();
  await t.act(BOB, "/relic item", { name: "Gift", ...STAFF });
  await t.refused(ANN, "/relic item", { name: "Gift", charges: 1 });
  expect((await t.refused(ANN, "/relic incorporate", into("rib", "charges"))).text).toContain("Vex has Gift");
});

test("the relic of a priest without spells can only be incorporated", async () => {
  const t = await withItem({ calling: "priest" }, STAFF);
  for (const [line, options] of [
    ["/relic basis", { item: "Gift", boon: "durations" }],
    ["/relic pay", { xp: 1 }],
    ["/relic wand", { casts: "bless", "spell-level": 1 }],
    ["/relic wondrous", { powers: "a pearl of power", value: 1000 }],
  ]) {
    expect((await t.refused(GM, line, { relic: "rib", ...options })).text).toContain("only be incorporated");
  }
  expect(labels(await t.type(ANN, "/relic show", { name: "rib" }))).toEqual(["Put into an item", "Give"]);
  await set(t, "rib", "charges");
});
