import type { Context } from "../../src/engine/context.ts";
import type { View } from "../../src/engine/outcome.ts";
import { clocks } from "../../src/records/campaign.ts";
import type { Block } from "../../src/text/blocks.ts";
import { announceExpiry } from "../combat/expiry.ts";
import { settleTaints } from "../possession/maturing.ts";

/** What came about while time passed, as each view may hear it. Secret news goes by `ctx.tellGm`. */
export type Tidings = (view: View) => readonly Block[];

/** The only way that the game clock moves. It never runs backwards, and settles whatever falls due. */
export function passTime(ctx: Context, to: number): Tidings {
  const from = ctx.now;
  if (to <= from) return () => [];
  ctx.records.set(clocks, { now: to });
  const expiries = announceExpiry(ctx, from, to);
  settleTaints(ctx, to);
  return expiries;
}
