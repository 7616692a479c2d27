import { ANN, BOB, MIRA, openTable } from "./table.ts";

/** Ann plays Mira, of Aldric's faith. Bob plays Vex, a cleric of another. */
export async function withSaint(saint = {}, settings = {}) {
  const t = openTable(settings);
  await t.act(ANN, "/character set", { ...MIRA, faith: "The Dawn", "religion-ranks": 5 });
  const vex = { name: "Vex", class: "cleric", level: 8, faith: "The Pale King", "religion-ranks": 9 };
  await t.act(BOB, "/character set", vex);
  await t.gm("/relic saint", { name: "Aldric", level: 12, faith: "The Dawn", ...saint });
  return t;
}

/** Gives Mira a preserved relic. */
export const place = (t, part, more = {}) =>
  t.gm("/relic place", { saint: "Aldric", part, tissue: "hard", holder: "Mira", ...more });

/** Mira holds Aldric's rib and skull, both ready for use. */
export async function withRelics(saint = {}, settings = {}) {
  const t = await withSaint({ buried: true, ...saint }, settings);
  await place(t, "rib");
  await place(t, "skull");
  return t;
}

export const makeWand = (t, more = {}) =>
  t.gm("/relic wand", { relic: "rib", casts: "bless", "spell-level": 1, ...more });
