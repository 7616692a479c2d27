/** What `/turn` can be aimed at, and the group that keeps track of each. */
import { reference, referredId } from "../../src/engine/calls.ts";
import type { Context } from "../../src/engine/context.ts";
import { lookup, MOST_CHOICES } from "../../src/engine/lookup.ts";
import { present } from "../../src/engine/outcome.ts";
import { isHidden } from "../../src/engine/secrecy.ts";
import { characters } from "../../src/records/character.ts";
import type { Group } from "../../src/records/combat.ts";
import type { RecordKind } from "../../src/records/kind.ts";
import { possessions } from "../../src/records/possession.ts";
import { yieldsToTurning } from "../../src/rules/possession.ts";
import { isEvilCleric, isGoodPriest } from "../../src/rules/turning/turner.ts";
import { spellingsOf, UNDEAD, type Undead } from "../../src/rules/turning/undead.ts";
import { meantBy } from "../../src/text/names.ts";
import { code, rich } from "../../src/text/rich.ts";
import { currentCharacter, type SavedCharacter, withNumbers } from "../character/acting.ts";
import { currentFight, foesPresent, groupsInPlay, newGroup, type SavedGroup } from "../combat/fight.ts";
import { groupNaming } from "../combat/group-options.ts";
import { type SavedPossession, spiritOf } from "../possession/hosts.ts";

export type Target =
  | { readonly kind: "group"; readonly id: number; readonly group: SavedGroup }
  | {
      readonly kind: "character";
      readonly id: number;
      readonly character: SavedCharacter;
      readonly possession?: SavedPossession;
    }
  /** Someone possessed who has no sheet. */
  | { readonly kind: "victim"; readonly id: number; readonly possession: SavedPossession }
  /** Outside a fight, a kind of undead to read an open turning against. */
  | { readonly kind: "undead"; readonly undead: Undead };

export const groupTarget = (group: SavedGroup) => ({ kind: "group", id: group.id, group }) as const;

/** To a player, a possession that no rite has revealed is not there, and its victim is like anyone else. */
const isKnown = (ctx: Context, { revealed }: SavedPossession): boolean => revealed || ctx.isGm;

function characterTarget(ctx: Context, character: SavedCharacter): Target {
  const possession = ctx.records.named(possessions, character.name).find((one) => isKnown(ctx, one));
  return { kind: "character", id: character.id, character, possession };
}

function victimTarget(ctx: Context, possession: SavedPossession): Target {
  const [character] = ctx.records.named(characters, possession.victim);
  return character ? characterTarget(ctx, character) : { kind: "victim", id: possession.id, possession };
}

/** Each person once, whether found by their sheet, their possession or both. */
function people(
  ctx: Context,
  sheets: readonly SavedCharacter[],
  hosts: readonly SavedPossession[],
): Target[] {
  const found = [
    ...hosts.filter((host) => isKnown(ctx, host)).map((host) => victimTarget(ctx, host)),
    ...sheets.map((sheet) => characterTarget(ctx, sheet)),
  ];
  return [...new Map(found.map((target) => [targetValue(target), target])).values()];
}

export const targetValue = (target: Target): string =>
  target.kind === "undead" ? target.undead.one : reference(target);

function namesOf(target: Target, ctx: Context): readonly string[] {
  switch (target.kind) {
    case "group":
      return groupNaming.names(target.group, ctx);
    case "character":
      return [target.character.name];
    case "victim":
      return [target.possession.victim];
    case "undead":
      return spellingsOf(target.undead);
  }
}

const creatures = (ctx: Context): Target[] =>
  currentFight(ctx)
    ? foesPresent(ctx).map(groupTarget)
    : UNDEAD.map((undead) => ({ kind: "undead", undead }));

export const targetOption = lookup<Target>({
  description: "Which group, possessed victim, or good cleric or paladin",
  noun: "target here",
  hint: rich`Type ${code("/turn")} by itself to see what can be turned.`,
  names: namesOf,
  label: (target, ctx) =>
    target.kind === "group" ? groupNaming.label(target.group, ctx) : (namesOf(target, ctx)[0] ?? ""),
  value: targetValue,
  isSecret: (target) =>
    target.kind === "group"
      ? groupNaming.isSecret(target.group)
      : target.kind !== "undead" && target.possession?.revealed === false,
  among: (ctx, typed) => [
    ...creatures(ctx),
    ...people(ctx, ctx.records.resembling(characters, typed), ctx.records.all(possessions)),
  ],
  exactly(typed, ctx) {
    const id = referredId(typed);
    const foes = creatures(ctx);
    const named =
      id === undefined
        ? meantBy(typed, foes, (foe) => namesOf(foe, ctx))
        : foes.filter((foe) => targetValue(foe) === typed);
    if (named.length && id !== undefined) return named;
    const find = <T>(kind: RecordKind<T>) =>
      id === undefined ? ctx.records.named(kind, typed) : present([ctx.records.get(kind, id)]);
    return [...named, ...people(ctx, find(characters), find(possessions))];
  },
  containing(typed, ctx) {
    const wantsPriests = ctx.isGm || isEvilCleric(currentCharacter(ctx) ?? {});
    const offered = (character: SavedCharacter) => isGoodPriest(character) && !isHidden(character, ctx.view);
    const priests = wantsPriests ? ctx.records.search(characters, typed, MOST_CHOICES, offered) : [];
    const hosts = ctx.records.search(possessions, typed, MOST_CHOICES, (host) => isKnown(ctx, host));
    return [...creatures(ctx), ...people(ctx, priests, hosts)];
  },
});

/** The creatures that an attempt falls on. */
export interface Quarry {
  readonly group: Group | SavedGroup;
  /** Whether the power of turning can touch them at all, for a turner who is evil or who is not. */
  yieldsTo(evil: boolean): boolean;
  /** Set when the attempt is on the spirit in a victim. */
  readonly possession?: SavedPossession;
}

export const groupQuarry = (group: SavedGroup): Quarry => ({
  group,
  yieldsTo: (evil) => evil || group.kind !== "priest",
});

function victimQuarry(ctx: Context, possession: SavedPossession): Quarry {
  const spirit = spiritOf(ctx, possession);
  const facts = { name: possession.victim, kind: "unique", hd: spirit.hd, secret: true } as const;
  const group = personGroup(ctx, possession.id, facts);
  return {
    // The fight's roster is public, so it lists only a victim whom the players know of.
    group: { ...group, present: group.present && possession.revealed },
    yieldsTo: () => yieldsToTurning(spirit, possession.hold),
    possession,
  };
}

/** An evil cleric who faces a possessed priest turns the priest, and anyone else the spirit. */
export function quarryOf(
  ctx: Context,
  target: Exclude<Target, { kind: "undead" }>,
  turner: SavedCharacter,
): Quarry {
  if (target.kind === "group") return groupQuarry(target.group);
  if (target.kind === "victim") return victimQuarry(ctx, target.possession);
  const { character, possession } = target;
  const yields = isGoodPriest(character);
  if (possession && !(yields && isEvilCleric(turner))) return victimQuarry(ctx, possession);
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
  const inFight = currentFight(ctx) !== undefined;
  return {
    ...(known ?? newGroup(ctx, { ...facts, person, count: 1 })),
    ...facts,
    count: 1,
    present: inFight,
  };
}
