import { command } from "../../src/engine/command.ts";
import type { Context } from "../../src/engine/context.ts";
import { choice, flag, gmOnly, integer, type Option, quoted, text, user } from "../../src/engine/options.ts";
import { announce, type Card, confide, type Deed, type Filing } from "../../src/engine/outcome.ts";
import { mayActAs, requireControl } from "../../src/engine/permissions.ts";
import { refuse } from "../../src/engine/refusal.ts";
import { type Character, characters } from "../../src/records/character.ts";
import { ALIGNMENTS } from "../../src/rules/alignment.ts";
import { CLASSES } from "../../src/rules/classes.ts";
import { BONUS, HIT_POINTS, LEVEL, RANKS, SCORE } from "../../src/rules/limits.ts";
import { fold } from "../../src/text/typed.ts";
import { nameOption } from "../name-option.ts";
import { currentCharacter, makeCurrent, type SavedCharacter } from "./acting.ts";
import { sheetLines } from "./sheet.ts";

/** A form takes any text, and a sign shows that the modifier was typed in place of the score. */
function score(description: string): Option<number> {
  const number = integer(description, SCORE);
  return {
    ...number,
    read: (raw, name, ctx) =>
      /^[-+]/.test(fold(String(raw)))
        ? refuse(`${name} is the score, such as 16, and ${quoted(raw)} looks like its modifier.`)
        : number.read(raw, name, ctx),
  };
}

export const sheetOptions = {
  class: choice("Class", CLASSES),
  level: integer("Level", LEVEL),
  wis: score("Wisdom score, such as 16"),
  cha: score("Charisma score, such as 14"),
  alignment: choice("Alignment. Evil clerics rebuke and control undead", ALIGNMENTS),
  wisPrime: flag("Wisdom is a prime attribute of this paladin (for a cleric it always is)"),
  religionRanks: integer("Ranks of Knowledge (religion)", RANKS),
  religion: integer("Whole Knowledge (religion) bonus", BONUS),
  diplomacy: integer("Whole Diplomacy bonus", BONUS),
  oratoryRanks: integer("Ranks of Perform (oratory)", RANKS),
  fortitude: integer("Whole Fortitude save bonus", BONUS),
  will: integer("Whole Will save bonus", BONUS),
  hp: integer("Hit points", HIT_POINTS),
  faith: text("The god or church that they serve"),
  godAlignment: choice("Their god's alignment, if it is not their own", ALIGNMENTS),
  natureGod: flag("Their god is a god of nature (a druid's is, unless you say otherwise)"),
};

type Changes = Pick<Character, "name"> & Partial<Character>;

/** Creates the character of that name, or changes only what is given. */
export function saveCharacter(ctx: Context, changes: Changes): { character: SavedCharacter; isNew: boolean } {
  const [old] = ctx.records.named(characters, changes.name);
  if (old) requireControl(ctx, old);
  const player = changes.player ?? (old ? old.player : ctx.user.id);
  const changesHands = !old || player !== old.player;
  const saved = old
    ? ctx.records.update(characters, {
        ...old,
        ...changes,
        name: old.name,
        current: old.current && !changesHands,
      })
    : ctx.records.add(characters, { secret: false, ...changes, player, current: false });
  // A GM makes many characters, and stays the one that they were.
  const staysAsIs = ctx.isGm && player === ctx.user.id && currentCharacter(ctx) !== undefined;
  return { character: changesHands && !staysAsIs ? makeCurrent(ctx, saved) : saved, isNew: !old };
}

/** What happens to a secret character's sheet is not told to the table. */
export const tellOf = (character: Character, card: Card, filing: Filing = {}): Deed =>
  (character.secret ? confide : announce)(card, { ...filing, character: character.name });

export const announceSheet = (
  { character, isNew }: ReturnType<typeof saveCharacter>,
  filing?: Filing,
): Deed =>
  tellOf(
    character,
    {
      headline: isNew ? `${character.name} joins the campaign` : `${character.name}’s sheet is updated`,
      body: sheetLines(character),
    },
    filing,
  );

export const set = command({
  name: "set",
  description: "Create a character, or change some of their numbers",
  options: {
    name: nameOption(characters, "A new name, or that of the character to change", (character, ctx) =>
      mayActAs(ctx, character),
    ),
    ...sheetOptions,
    player: gmOnly(user("GM: who plays them")),
    secret: gmOnly(flag("GM: keep their numbers from the players")),
  },
  example: { name: "Brannoc", class: "cleric", level: 5, wis: 16, cha: 14, alignment: "neutral-good" },
  run: (ctx, args) => announceSheet(saveCharacter(ctx, args)),
});
