/** What `/turn` can be aimed at, and the group that keeps track of each. */
import { reference, referredId } from "../../src/engine/calls.ts";
import type { Context } from "../../src/engine/context.ts";
import { lookup, MOST_CHOICES } from "../../src/engine/lookup.ts";
import { isHidden } from "../../src/engine/secrecy.ts";
import { characters } from "../../src/records/character.ts";
import type { Group } from "../../src/records/combat.ts";
import { isEvilCleric, isGoodPriest } from "../../src/rules/turning/turner.ts";
import { spellingsOf, UNDEAD, type Undead } from "../../src/rules/turning/undead.ts";
import { meantBy } from "../../src/text/names.ts";
import { code, rich } from "../../src/text/rich.ts";
import { currentCharacter, type SavedCharacter, withNumbers } from "../character/acting.ts";
import { currentFight, foesPresent, groupsInPlay, newGroup, type SavedGroup } from "../combat/fight.ts";
import { groupNaming } from "../combat/group-options.ts";

export type Target =
  | { readonly kind: "group"; readonly id: number; readonly group: SavedGroup }
  | { readonly kind: "character"; readonly id: number; readonly character: SavedCharacter }
  /** Outside a fight, a kind of undead to read an open turning against. */
  | { readonly kind: "undead"; readonly undead: Undead };

export const groupTarget = (group: SavedGroup) => ({ kind: "group", id: group.id, group }) as const;
const characterTarget = (character: SavedCharacter): Target => ({
  kind: "character",
  id: character.id,
  character,
});

export const targetValue = (target: Target): string =>
  target.kind === "undead" ? target.undead.one : reference(target);

function namesOf(target: Target, ctx: Context): readonly string[] {
  switch (target.kind) {
    case "group":
      return groupNaming.names(target.group, ctx);
    case "character":
      return [target.character.name];
    case "undead":
      return spellingsOf(target.undead);
  }
}

const creatures = (ctx: Context): Target[] =>
  currentFight(ctx)
    ? foesPresent(ctx).map(groupTarget)
    : UNDEAD.map((undead) => ({ kind: "undead", undead }));

export const targetOption = lookup<Target>({
  description: "Which group, or which good cleric or paladin",
  noun: "target here",
  hint: rich`Type ${code("/turn")} by itself to see what can be turned.`,
  names: namesOf,
  label: (target, ctx) =>
    target.kind === "group" ? groupNaming.label(target.group, ctx) : (namesOf(target, ctx)[0] ?? ""),
  value: targetValue,
  isSecret: (target) => target.kind === "group" && groupNaming.isSecret(target.group),
  among: (ctx) => [...creatures(ctx), ...ctx.records.all(characters).map(characterTarget)],
  exactly(typed, ctx) {
    const id = referredId(typed);
    const foes = creatures(ctx);
    const named =
      id === undefined
        ? meantBy(typed, foes, (foe) => namesOf(foe, ctx))
        : foes.filter((foe) => targetValue(foe) === typed);
    if (named.length && id !== undefined) return named;
    const people =
      id === undefined
        ? ctx.records.named(characters, typed)
        : [ctx.records.get(characters, id) ?? []].flat();
    return [...named, ...people.map(characterTarget)];
  },
  containing(typed, ctx) {
    const wantsPriests = ctx.isGm || isEvilCleric(currentCharacter(ctx) ?? {});
    const offered = (character: SavedCharacter) => isGoodPriest(character) && !isHidden(character, ctx.view);
    const priests = wantsPriests ? ctx.records.search(characters, typed, MOST_CHOICES, offered) : [];
    return [...creatures(ctx), ...priests.map(characterTarget)];
  },
});

/** The creatures that an attempt falls on. */
export interface Quarry {
  readonly group: Group | SavedGroup;
  /** Whether the power of turning can touch them at all, for a turner who is evil or who is not. */
  yieldsTo(evil: boolean): boolean;
}

export const groupQuarry = (group: SavedGroup): Quarry => ({
  group,
  yieldsTo: (evil) => evil || group.kind !== "priest",
});

export function quarryOf(ctx: Context, target: Exclude<Target, { kind: "undead" }>): Quarry {
  if (target.kind === "group") return groupQuarry(target.group);
  const { character } = target;
  const yields = isGoodPriest(character);
  const hd = yields ? withNumbers(character, "level").level : (character.level ?? 1);
  const group = personGroup(ctx, character.id, {
    name: character.name,
    kind: "priest",
    hd,
    secret: character.secret,
  });
  return { group, yieldsTo: (evil) => evil && yields };
}

/** A living person is tracked as a group of one, made at the first attempt on them. */
function personGroup(ctx: Context, person: number, facts: Pick<Group, "name" | "kind" | "hd" | "secret">) {
  const known = groupsInPlay(ctx).find((group) => group.person === person);
  const present = currentFight(ctx) !== undefined;
  return { ...(known ?? newGroup(ctx, { ...facts, person, count: 1 })), ...facts, count: 1, present };
}
