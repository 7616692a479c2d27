import type { Context } from "../../src/engine/context.ts";
import { spirits } from "../../src/records/possession.ts";
import { YEAR_AND_A_DAY } from "../../src/rules/time.ts";
import { type SavedPossession, spiritOf } from "./hosts.ts";

/** Frees the victim, and keeps the spirit from every other for a year and a day. Gives the end of that. */
export function banish(ctx: Context, possession: SavedPossession, time: number): number {
  const banishedUntil = time + YEAR_AND_A_DAY;
  ctx.records.update(spirits, { ...spiritOf(ctx, possession), banishedUntil });
  ctx.records.remove(possession);
  return banishedUntil;
}
