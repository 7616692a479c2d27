import type { Context } from "../../src/engine/context.ts";
import { possessions } from "../../src/records/possession.ts";
import { holdAt } from "../../src/rules/possession/hold.ts";
import { showTime } from "../../src/text/game-time.ts";
import { riteOver, type SavedPossession, spiritOf } from "./hosts.ts";

/** Turns a taint into full possession if its time has come, and tells the GM. */
export function mature(ctx: Context, possession: SavedPossession, time: number): SavedPossession {
  const hold = holdAt(possession, time);
  if (hold === possession.hold) return possession;
  const { name } = spiritOf(ctx, possession);
  ctx.tellGm(`${name} took full possession of ${possession.victim} on ${showTime(possession.fullAt)}.`);
  return ctx.records.update(possessions, { ...possession, hold });
}

/** A taint under a rite goes by that rite's own hour, since another rite may have run the clock ahead. */
export function settleTaints(ctx: Context, to: number): void {
  const due = ctx.records
    .shelved(possessions, "tainted")
    .filter((possession) => holdAt(possession, to) === "full" && !riteOver(ctx, possession));
  for (const possession of due.sort((a, b) => a.fullAt - b.fullAt)) mature(ctx, possession, to);
}
