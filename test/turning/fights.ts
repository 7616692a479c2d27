import { groups } from "../../src/records/combat.ts";
import { ANN, BOB, MIRA, openTable } from "../support/table.ts";

/** Turns with +7 level, and has no other modifier. */
export const VEX = { name: "Vex", class: "cleric", level: 7, wis: 10, cha: 10, alignment: "neutral-evil" };

/** Ann plays Mira, and Bob plays Vex, each changed as given. */
export async function fightWith(foes, { mira = {}, vex = {} } = {}) {
  const t = openTable();
  await t.act(ANN, "/character set", { ...MIRA, ...mira });
  await t.act(BOB, "/character set", { ...VEX, ...vex });
  if (foes !== undefined) await t.gm("/combat start", foes ? { foes } : {});
  return t;
}

export const roster = async (t, user = ANN) => (await t.type(user, "/combat show")).text;

export const servants = async (t) => (await t.type(BOB, "/servants list")).text;

export const foesOf = (t) => t.records(groups).map(({ name, count, hd, kind }) => [name, count, hd, kind]);
