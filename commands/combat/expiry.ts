import type { Context } from "../../src/engine/context.ts";
import type { View } from "../../src/engine/outcome.ts";
import { cowers } from "../../src/rules/turning/ranks.ts";
import { groupsOn } from "./fight.ts";
import { someOf } from "./group-names.ts";

/** Announces each turning that has run out. Nothing is written: a hold simply stops counting. */
export function announceExpiry(ctx: Context, from: number, to: number): (view: View) => string[] {
  const ended = groupsOn(ctx, "present")
    .flatMap((group) => group.holds.map((hold) => ({ group, hold })))
    .filter(({ hold }) => hold.until > from && hold.until <= to)
    .sort((a, b) => a.hold.until - b.hold.until);
  return (view) =>
    ended.map(
      ({ group, hold }) =>
        `The turning ends for ${someOf(group, hold.count, view)}: no longer ${cowers(group, hold) ? "cowering" : "fleeing"}.`,
    );
}
