/** An evil cleric's servants are groups like any other, with a master. */
import type { Context } from "../../src/engine/context.ts";
import type { View } from "../../src/engine/outcome.ts";
import { refuse } from "../../src/engine/refusal.ts";
import { isHidden } from "../../src/engine/secrecy.ts";
import { servantLimit, totalHitDice } from "../../src/rules/turning/control.ts";
import { withCount } from "../../src/rules/turning/ranks.ts";
import type { SavedCharacter, With } from "../character/acting.ts";
import { groupsInPlay, type SavedGroup, saveGroup, splitOff, withOwnLetter } from "../combat/fight.ts";

export const allServants = (ctx: Context): SavedGroup[] =>
  groupsInPlay(ctx).filter(({ master, count }) => master !== undefined && count > 0);

export const servantsOf = (ctx: Context, master: SavedCharacter): SavedGroup[] =>
  allServants(ctx).filter((group) => group.master === master.id);

/** Hit dice of servants that the cleric can still take on. */
export const roomOf = (ctx: Context, master: With<"level">): number =>
  servantLimit(master.level) - totalHitDice(servantsOf(ctx, master));

/** Whether the total of someone's servants, or their limit, would give a secret away. */
export const loadIsHidden = (ctx: Context, master: SavedCharacter, view: View): boolean =>
  [master, ...servantsOf(ctx, master)].some((thing) => isHidden(thing, view));

/** Vex holds 12 of 35 HD of servants. */
export const loadLine = (ctx: Context, master: SavedCharacter, view: View): string | false =>
  master.level !== undefined &&
  !loadIsHidden(ctx, master, view) &&
  `${master.name} holds ${totalHitDice(servantsOf(ctx, master))} of ${servantLimit(master.level)} HD of servants.`;

export function requireThatMany(group: SavedGroup, count = group.count): number {
  if (count > group.count) refuse(`That group has only ${group.count}.`);
  return count;
}

/**
 * Gives some of a group a new master, or none. They become a group of their own, on which the
 * same chances have been spent. `rest` is missing when all of them go.
 */
export function changeMaster(ctx: Context, group: SavedGroup, count: number, master: number | undefined) {
  const { id, revision, ...fields } = group;
  const serving = { ...fields, master, count, holds: [], order: undefined };
  if (count === group.count)
    return { moved: saveGroup(ctx, withOwnLetter(ctx, { ...serving, id, revision })) };
  const rest = saveGroup(ctx, withCount(group, group.count - count, ctx.now));
  return { rest, moved: splitOff(ctx, { ...serving, destroyed: 0 }) };
}
