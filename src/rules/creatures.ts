/** What a creature is, in any game. Each game reads the stats that it has a use for. */

import type { Range } from "./limits.ts";
import { remembering } from "./memoize.ts";
import { nameKey } from "./names.ts";

/**
 * The first three are the kinds of undead in Castles & Crusades. A `priest` is a living good cleric or paladin,
 * whom an evil cleric can turn there. A creature with no kind is undead.
 */
export const FOE_KINDS = ["common", "extraordinary", "unique", "priest", "living"] as const;
export type FoeKind = (typeof FOE_KINDS)[number];

/** Fifth edition's traits that bear on turning. A ghast has both of the first two. */
export const TRAITS = [
  "turn-resistance",
  "shields-ghouls",
  "magic-resistance",
  "radiant-vulnerability",
] as const;
export type Trait = (typeof TRAITS)[number];

export interface CreatureStats {
  readonly kind?: FoeKind;
  /** The hit dice of one creature. In 3.5 it can be a fraction. */
  readonly hd?: number;
  /** 3.5's turn resistance. */
  readonly resistance?: number;
  /** The challenge rating, which can be a fraction. */
  readonly cr?: number;
  /** The Wisdom save bonus. */
  readonly save?: number;
  /** The hit points of one creature, unwounded. */
  readonly hp?: number;
  /** The initiative bonus. */
  readonly initiative?: number;
  /** The uses of legendary resistance that one creature has, before it spends any. */
  readonly legendary?: number;
  readonly traits?: readonly Trait[];
}

export type StatName = keyof CreatureStats;
export type NumericStat = Exclude<StatName, "kind" | "traits">;

export const STAT_RANGES = {
  hd: { min: 1 / 8, max: 60 },
  resistance: { min: 0, max: 20 },
  cr: { min: 0, max: 30 },
  save: { min: -10, max: 30 },
  hp: { min: 1, max: 9999 },
  initiative: { min: -20, max: 40 },
  legendary: { min: 0, max: 9 },
} as const satisfies Record<NumericStat, Range>;

export const STAT_NAMES = [
  "kind",
  "hd",
  "resistance",
  "cr",
  "save",
  "hp",
  "initiative",
  "legendary",
  "traits",
] as const satisfies readonly StatName[];

/** Returns only the stats of something, without those that are undefined. */
export function statsOf(creature: CreatureStats): CreatureStats {
  const stats: Record<string, unknown> = {};
  for (const name of STAT_NAMES) if (creature[name] !== undefined) stats[name] = creature[name];
  return stats;
}

export type WithStats<T, K extends StatName> = T & Required<Pick<CreatureStats, K>>;

export const hasStats = <T extends CreatureStats, K extends StatName>(
  creature: T,
  ...names: K[]
): creature is WithStats<T, K> => names.every((name) => creature[name] !== undefined);

export const lackedStats = (creature: CreatureStats, ...names: StatName[]): StatName[] =>
  names.filter((name) => creature[name] === undefined);

export const isUndead = ({ kind }: CreatureStats): boolean => kind !== "living" && kind !== "priest";

/** Writes 0.25 as 1/4, the way that stat blocks print hit dice and challenge ratings. */
export const formatFraction = (value: number): string =>
  value > 0 && value < 1 ? `1/${Math.round(1 / value)}` : String(value);

/** An undead creature that a game lists, so that a GM can name it without giving its numbers. */
export interface Preset extends CreatureStats {
  readonly one: string;
  readonly many: string;
  readonly alsoSpelled?: readonly string[];
  /** For a short name such as "skeleton", the listed creature whose numbers it has. */
  readonly standsFor?: string;
}

/** What a game says about creatures. */
export interface Bestiary {
  readonly undead: readonly Preset[];
  /** The stats that turning needs and the creature lacks. */
  missing(creature: CreatureStats): StatName[];
  /** The stats that turning uses, as a card lists them: "2 HD common". */
  describe(creature: CreatureStats): string[];
  /** Whether the list is at second hand, so that a GM should be told how to correct it. */
  readonly secondHand?: boolean;
}

const pluralOf = (one: string): string =>
  one.replace(/^(?!.*spawn$).+?(?= of |$)/, (noun) => `${noun.replace(/y$/, "ie").replace(/ch$/, "che")}s`);

export const preset = <const S extends Omit<Preset, "one" | "many">>(one: string, stats: S) => ({
  one,
  many: pluralOf(one),
  ...stats,
});

export const spellingsOf = ({ one, many, alsoSpelled = [] }: Preset): string[] => [one, many, ...alsoSpelled];

/** The same stem for a word's singular and its plural: mummy and mummies, wolf and wolves. */
const stem = (word: string): string =>
  word
    .replace(/(?<=[^s])s$/, "")
    .replace(/^specter$/, "spectr")
    .replace(/(?<=..)e$/, "")
    .replace(/y$/, "i")
    .replace(/f$/, "v")
    .replace(/men$/, "man");

const REMEMBERED_NAMES = 2000;

/** Returns a key that is equal for any two names of one creature, such as "Spectre" and "specters". */
export const creatureKey = remembering(REMEMBERED_NAMES, (name: string): string =>
  nameKey(name).split(/[ -]/).map(stem).join(" "),
);
