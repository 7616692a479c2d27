/** The fight that is on, and the groups in it. */

import type { Context } from "../../src/engine/context.ts";
import type { Scene } from "../../src/engine/outcome.ts";
import { refuse } from "../../src/engine/refusal.ts";
import {
  type Fight,
  fights,
  type Group,
  type GroupShelf,
  groups,
  MOST_PRESENT,
} from "../../src/records/combat.ts";
import type { Saved } from "../../src/records/kind.ts";
import { dayOf } from "../../src/rules/time.ts";
import { code, rich } from "../../src/text/rich.ts";
import { listed } from "../../src/text/words.ts";
import { letterAmong, theGroup } from "./group-names.ts";
import { upToDate } from "./people.ts";

export type SavedFight = Saved<Fight>;
export type SavedGroup = Saved<Group>;

/** How many groups the GM can bring into one fight. */
const MOST_GROUPS = 50;

const START_HINT = rich`The GM starts one with ${code("/combat start foes:6 skeletons, a wight")}.`;

export const currentFight = (ctx: Context): SavedFight | undefined => ctx.records.one(fights);

export const requireFight = (ctx: Context): SavedFight =>
  currentFight(ctx) ?? refuse("No fight is on.", START_HINT);

export const sceneOf = (fight: SavedFight | undefined): Scene | undefined =>
  fight && { id: fight.id, title: fight.title };

export const groupsOn = (ctx: Context, shelf: GroupShelf): SavedGroup[] =>
  ctx.records.shelved(groups, shelf).map((group) => upToDate(ctx, group));

/** Servants and people, in the fight or out of it, along with the fight's other groups. */
export const groupsInPlay = (ctx: Context): SavedGroup[] => [
  ...groupsOn(ctx, "present"),
  ...groupsOn(ctx, "kept"),
];

/** The creatures of the fight that are left to turn. */
export const foesPresent = (ctx: Context): SavedGroup[] =>
  groupsOn(ctx, "present").filter(({ count }) => count > 0);

/** The fight's groups, and every person, since a turning of one counts in a fight or out of it. */
export const groupsInSight = (ctx: Context): SavedGroup[] =>
  groupsInPlay(ctx).filter(({ present, person }) => present || person);

export function newGroup(
  ctx: Context,
  fields: Pick<Group, "name" | "kind" | "hd" | "count"> & Partial<Group>,
): Group {
  const blank = { secret: false, cornered: false, destroyed: 0, holds: [], chances: [] };
  return { ...blank, present: false, met: ctx.now, ...fields };
}

export const saveGroup = (ctx: Context, group: Group | SavedGroup): SavedGroup =>
  "id" in group ? ctx.records.update(groups, group) : ctx.records.add(groups, group);

/** Gives it a letter if another group in play looks the same. */
export function withOwnLetter<G extends Group | SavedGroup>(ctx: Context, group: G): G {
  const others = groupsInPlay(ctx).filter(({ id }) => !("id" in group) || id !== group.id);
  const rivals = others.filter(
    ({ present, master }) => (present && group.present) || (master && group.master),
  );
  return { ...group, letter: letterAmong(group, rivals) };
}

/** Saves creatures that have left their group as one of their own. */
export function splitOff(ctx: Context, group: Group): SavedGroup {
  if (group.present && groupsOn(ctx, "present").length >= MOST_PRESENT) {
    refuse(`A fight can split into at most ${MOST_PRESENT} groups.`, "The GM can end it, and start another.");
  }
  return saveGroup(ctx, withOwnLetter(ctx, group));
}

/** Brings groups into the fight, starting one if none is on. */
export function joinFight(ctx: Context, arrivals: readonly (Group | SavedGroup)[]) {
  if (groupsOn(ctx, "present").length + arrivals.length > MOST_GROUPS) {
    refuse(`A fight can hold at most ${MOST_GROUPS} groups.`);
  }
  const met = ctx.now;
  const joined = arrivals.map((group) =>
    saveGroup(ctx, withOwnLetter(ctx, { ...group, present: true, met })),
  );
  const foes = listed(joined.slice(0, 3).map((group) => theGroup(group, "players")));
  const title = foes ? `The fight with ${foes}` : `A fight on day ${dayOf(met)}`;
  return { joined, fight: currentFight(ctx) ?? ctx.records.add(fights, { round: 1, title }) };
}

/** Survivors are remembered, with the chances spent on them. */
export function endFight(ctx: Context, fight: SavedFight): void {
  for (const group of groupsOn(ctx, "present")) {
    if (group.count === 0) ctx.records.remove(group);
    else saveGroup(ctx, { ...group, present: false, destroyed: 0, distance: undefined, cornered: false });
  }
  ctx.records.remove(fight);
}
