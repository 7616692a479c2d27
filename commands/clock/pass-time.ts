import type { Context } from "../../src/engine/context.ts";
import type { View } from "../../src/engine/outcome.ts";
import { clocks } from "../../src/records/campaign.ts";
import type { Block } from "../../src/text/blocks.ts";
import { announceExpiry } from "../combat/expiry.ts";
import { settleTaints } from "../possession/maturing.ts";

/** What came about while time passed, as each view may hear it. Secret news goes by `ctx.tellGm`. */
export type Tidings = (view: View) => readonly Block[];

/** Settles whatever fell due after `from`, up to and including `to`. The clock already reads `to`. */
export type Settler = (ctx: Context, from: number, to: number) => Tidings;

const SETTLERS: readonly Settler[] = [announceExpiry, settleTaints];

/** The only way that the game clock moves. It never runs backwards. */
export function passTime(ctx: Context, to: number): Tidings {
  const from = ctx.now;
  if (to <= from) return () => [];
  ctx.records.set(clocks, { now: to });
  const tidings = SETTLERS.map((settle) => settle(ctx, from, to));
  return (view) => tidings.flatMap((tell) => tell(view));
}
