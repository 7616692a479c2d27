import type { Context } from "../../src/engine/context.ts";
import type { View } from "../../src/engine/outcome.ts";
import { cowers } from "../../src/rules/turning/ranks.ts";
import { groupsInSight } from "./fight.ts";
import { someOf } from "./group-names.ts";
import { isUnrevealed } from "./people.ts";

/** Announces each turning that has run out. Nothing is written: a hold simply stops counting. */
export function announceExpiry(ctx: Context, from: number, to: number): (view: View) => string[] {
  const ended = groupsInSight(ctx)
    .flatMap((group) => group.holds.map((hold) => ({ group, hold })))
    .filter(({ hold }) => hold.until > from && hold.until <= to)
    .sort((a, b) => a.hold.until - b.hold.until);
  const notice = ({ group, hold }: (typeof ended)[number], view: View) =>
    `The turning ends for ${someOf(group, hold.count, view)}: no longer ${cowers(group, hold) ? "cowering" : "fleeing"}.`;
  const unseen = ended.filter(({ group }) => isUnrevealed(ctx, group));
  for (const one of unseen) ctx.tellGm(notice(one, "gm"));
  return (view) => ended.filter((one) => !unseen.includes(one)).map((one) => notice(one, view));
}
