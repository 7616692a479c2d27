/** A living person who has been turned is tracked as a group of one, under their name. */

import type { Context } from "../../src/engine/context.ts";
import {
  announce,
  type Card,
  confide,
  type Filing,
  type Outcome,
  type View,
} from "../../src/engine/outcome.ts";
import { characters } from "../../src/records/character.ts";
import { type Group, groups } from "../../src/records/combat.ts";
import type { Saved } from "../../src/records/kind.ts";
import { knownVictims } from "../../src/records/possession.ts";

type Role = NonNullable<Group["person"]>;

export const isKnownVictim = (ctx: Context, name: string): boolean =>
  ctx.records.named(knownVictims, name).length > 0;

/** Whether to speak of it at all would tell the players of a possession. */
export const isUnrevealed = (ctx: Context, { person, name }: Group): boolean =>
  person === "victim" && !isKnownVictim(ctx, name);

/** Whatever befalls an unrevealed victim is for the GM to narrate. */
export const tellOfGroup = (
  ctx: Context,
  group: Group,
  card: (view: View) => Card,
  filing: Filing,
): Outcome => (isUnrevealed(ctx, group) ? confide(card("gm"), filing) : announce(card, filing));

/** A priest's level and secrecy are those on their sheet now. */
export function upToDate<G extends Group>(ctx: Context, group: G): G {
  const [sheet] = group.person === "priest" ? ctx.records.named(characters, group.name) : [];
  return sheet ? { ...group, hd: sheet.level ?? group.hd, secret: sheet.secret } : group;
}

export const trackedPerson = (ctx: Context, name: string, role: Role): Saved<Group> | undefined =>
  ctx.records.named(groups, name).find(({ person }) => person === role);

export function forgetPerson(ctx: Context, name: string, role: Role): void {
  const tracked = trackedPerson(ctx, name, role);
  if (tracked) ctx.records.remove(tracked);
}
