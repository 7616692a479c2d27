import * as z from "zod";
import { ALIGNMENTS } from "../rules/alignment.ts";
import { CLASSES } from "../rules/classes.ts";
import { BONUS, HIT_POINTS, LEVEL, RANKS, SCORE } from "../rules/limits.ts";
import { field, recordKind } from "./kind.ts";

/** A number that is missing has not been given yet, and is asked for when a rule needs it. */
const schema = z.strictObject({
  name: field.name,
  /** The Discord user who plays it. Without one, it is the GM's. */
  player: z.string().max(32).optional(),
  /** Whether its player acts as it by default. */
  current: z.boolean(),
  secret: z.boolean(),
  class: z.enum(CLASSES).optional(),
  level: field.within(LEVEL).optional(),
  wis: field.within(SCORE).optional(),
  cha: field.within(SCORE).optional(),
  alignment: z.enum(ALIGNMENTS).optional(),
  wisPrime: z.boolean().optional(),
  religionRanks: field.within(RANKS).optional(),
  religion: field.within(BONUS).optional(),
  diplomacy: field.within(BONUS).optional(),
  oratoryRanks: field.within(RANKS).optional(),
  fortitude: field.within(BONUS).optional(),
  will: field.within(BONUS).optional(),
  hp: field.within(HIT_POINTS).optional(),
  faith: field.name.optional(),
  godAlignment: z.enum(ALIGNMENTS).optional(),
  natureGod: z.boolean().optional(),
  /** The fight and the round of its latest action, since a round allows one. */
  acted: z.strictObject({ fight: field.id, round: z.int().positive() }).optional(),
});

export type Character = z.infer<typeof schema>;

export const characters = recordKind({
  name: "character",
  plural: "characters",
  cap: 500,
  schema,
  nameOf: ({ name }) => name,
  shelfOf: ({ current, player }) => (current && player ? player : ""),
  without: (user, character) =>
    character.player === user ? { ...character, player: undefined, current: false } : character,
});
