import { ANN, MIRA, openTable } from "../support/table.ts";

/** A table where Ann plays Mira, a cleric 7 with Diplomacy +18, before an audience called Folk. */
export async function beforeFolk(audience = {}, sheet = {}) {
  const t = openTable();
  await t.gm("/character set", { ...MIRA, diplomacy: 18, player: ANN.id, ...sheet });
  await t.gm("/convert audience", { name: "Folk", ...audience });
  return t;
}

export const FOLK = { audience: "Folk" };

export const preach = (t, hours) => t.act(ANN, "/convert preach", { ...FOLK, hours });

export const sway = (t, face, options = {}) =>
  t.dice(face).act(ANN, "/convert sway", { ...FOLK, ...options });

export const attempt = (t, face, options = { hours: 1 }) =>
  t.dice(face).act(ANN, "/convert attempt", { ...FOLK, ...options });

export const nextDay = (t) => t.gm("/clock advance", { time: "1 day" });
