/** How other commands find the character who acts, and the numbers that they need. */

import { button } from "../../src/engine/calls.ts";
import type { Context } from "../../src/engine/context.ts";
import { recordOption } from "../../src/engine/lookup.ts";
import { type Option, refined } from "../../src/engine/options.ts";
import { mayActAs, requireControl } from "../../src/engine/permissions.ts";
import { refuse } from "../../src/engine/refusal.ts";
import { isHidden } from "../../src/engine/secrecy.ts";
import { type Character, characters } from "../../src/records/character.ts";
import type { Saved } from "../../src/records/kind.ts";
import { code, rich } from "../../src/text/rich.ts";
import { bitsFor, examplesOf, nounsOf, type SheetField } from "./sheet.ts";

export type SavedCharacter = Saved<Character>;

const naming = { noun: "character", hint: rich`${code("/character list")} shows them all.` };

/** Any character of the campaign. */
export const characterOption = (description: string): Option<SavedCharacter> =>
  recordOption(characters, { ...naming, description });

/** A character that the asker may act as. */
export const ownCharacterOption = (description: string): Option<SavedCharacter> =>
  refined(
    recordOption(characters, {
      ...naming,
      description,
      offered: (character, ctx) => mayActAs(ctx, character),
      few: (ctx) => (ctx.isGm ? undefined : ctx.records.having(characters, "player", ctx.user.id).reverse()),
    }),
    (character, ctx) => {
      requireControl(ctx, character);
      return character;
    },
  );

export const as = ownCharacterOption("Who acts, if not your current character");

export const currentCharacter = (ctx: Context, player = ctx.user.id): SavedCharacter | undefined =>
  ctx.records.shelved(characters, player)[0];

/** Each of these once, leaving out any who have been removed. */
export const charactersWith = (ctx: Context, ids: readonly (number | undefined)[]): SavedCharacter[] =>
  [...new Set(ids)].flatMap((id) => ctx.records.get(characters, id) ?? []);

/** The character named by `as`, or else the asker's current one. */
export function actor(ctx: Context, named: SavedCharacter | undefined): SavedCharacter {
  const wayForward = ctx.isGm
    ? rich`Say who acts with ${code("as:")}, or make a character with ${code("/character set")}.`
    : rich`Make one with ${code("/character set")}, or pick one of yours with ${code("/character use")}.`;
  return named ?? currentCharacter(ctx) ?? refuse("You have no current character.", wayForward);
}

/** Makes a character its player's current one, in place of any other. */
export function makeCurrent(ctx: Context, character: SavedCharacter): SavedCharacter {
  const previous = character.player ? ctx.records.shelved(characters, character.player) : [];
  for (const other of previous.filter(({ id }) => id !== character.id)) {
    ctx.records.update(characters, { ...other, current: false });
  }
  return ctx.records.update(characters, { ...character, current: true });
}

export type With<K extends SheetField> = SavedCharacter & { readonly [F in K]-?: NonNullable<Character[F]> };

/** Nothing is rolled on a guess: refuses, saying exactly what to type, unless the sheet has all of these. */
export function withNumbers<K extends SheetField>(character: SavedCharacter, ...fields: K[]): With<K> {
  const missing = fields.filter((field) => character[field] === undefined);
  if (missing.length) {
    refuse(
      `Sexton needs ${character.name}’s ${nounsOf(missing)} for this.`,
      rich`Fill in the form, or type the real values like this, and then try again: ${code(`/character set name:${character.name} ${examplesOf(missing)}`)}`,
      [button("Fill in", "character ask", { who: character, gaps: bitsFor(missing) }, { style: "primary" })],
    );
  }
  // Checked just above, field by field, which the compiler cannot follow.
  return character as With<K>;
}

/**
 * As `withNumbers`, for someone else's sheet. Where it is secret from the asker, a refusal would tell of it:
 * this gives nothing instead, so that the action can roll and fail, and the GM hears why.
 */
export function withNumbersUnlessSecret<K extends SheetField>(
  ctx: Context,
  character: SavedCharacter,
  ...fields: K[]
): With<K> | undefined {
  const missing = fields.filter((field) => character[field] === undefined);
  if (!missing.length || !isHidden(character, ctx.view)) return withNumbers(character, ...fields);
  ctx.tellGm(
    rich`A player’s action needed ${character.name}’s ${nounsOf(missing)}, and could not succeed without. Fill in the sheet with ${code("/character set")}.`,
  );
  return undefined;
}
