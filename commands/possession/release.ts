import type { Context } from "../../src/engine/context.ts";
import { groups } from "../../src/records/combat.ts";
import { spirits } from "../../src/records/possession.ts";
import { YEAR_AND_A_DAY } from "../../src/rules/time.ts";
import { type SavedPossession, spiritOf } from "./hosts.ts";

/** Ends a possession, and with it any turning that had hold of the victim. */
export function release(ctx: Context, possession: SavedPossession): void {
  const turned = ctx.records.named(groups, possession.victim).find(({ person }) => person === possession.id);
  if (turned) ctx.records.remove(turned);
  ctx.records.remove(possession);
}

/** Frees the victim, and keeps the spirit from every other for a year and a day. Gives the end of that. */
export function banish(ctx: Context, possession: SavedPossession, time: number): number {
  const banishedUntil = time + YEAR_AND_A_DAY;
  ctx.records.update(spirits, { ...spiritOf(ctx, possession), banishedUntil });
  release(ctx, possession);
  return banishedUntil;
}
