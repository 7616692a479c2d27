/** How commands find a rite under way, and what goes with it. */

import type { Context } from "../../src/engine/context.ts";
import { recordOption } from "../../src/engine/lookup.ts";
import type { Filing } from "../../src/engine/outcome.ts";
import { refuse } from "../../src/engine/refusal.ts";
import { characters } from "../../src/records/character.ts";
import { type Rite, rites } from "../../src/records/exorcism.ts";
import type { Saved } from "../../src/records/kind.ts";
import { possessions } from "../../src/records/possession.ts";
import { type Celebrant, timeOf } from "../../src/rules/exorcism/vigil.ts";
import { code, rich } from "../../src/text/rich.ts";
import { listed } from "../../src/text/words.ts";
import type { SavedCharacter } from "../character/acting.ts";
import { onlyVictim, type SavedPossession } from "../possession/hosts.ts";
import { mature } from "../possession/maturing.ts";
import { stepButton } from "./buttons.ts";

export type SavedRite = Saved<Rite>;

const BEGIN_HINT = rich`The GM starts one with ${code("/exorcise begin")}.`;

export const riteOption = recordOption(rites, {
  description: "Whose rite, if several are under way",
  noun: "victim under a rite",
  hint: BEGIN_HINT,
});

export const chosenRite = (ctx: Context, named: SavedRite | undefined): SavedRite =>
  named ?? onlyVictim(ctx.records.all(rites)) ?? refuse("No rite is under way.", BEGIN_HINT);

export const possessionUnder = (ctx: Context, rite: Rite): SavedPossession =>
  ctx.records.get(possessions, rite.possession) ?? refuse("That possession is no longer in the campaign.");

/** Missing if the character has been removed since. */
export const sheetOf = (ctx: Context, { character }: Celebrant): SavedCharacter | undefined =>
  ctx.records.get(characters, character);

export const filingOf = ({ id, victim, leader }: SavedRite): Filing => ({
  character: leader.name,
  scene: { id, title: `The exorcism of ${victim}` },
});

/** While a rite is under way, it is the rite that moves the clock. */
export function requireNoRites(ctx: Context): void {
  const running = ctx.records.all(rites);
  if (!running.length) return;
  ctx.forbid(
    `The clock cannot be moved during the exorcism of ${listed(running.slice(0, 2).map(({ victim }) => victim))}.`,
    rich`${code("/exorcise advance")} moves a rite and the clock together. Or interrupt the rite, which then fails.`,
    running.map((rite) => stepButton(rite, `Interrupt: ${rite.victim}`, "interrupt", {}, "danger")),
  );
}

/** When the GM moves the clock all the same, each rite takes up again at its own hour, that much later. */
export function postponeRites(ctx: Context, seconds: number): void {
  for (const old of ctx.records.all(rites)) {
    const rite = ctx.records.update(rites, { ...old, startedAt: old.startedAt + seconds });
    mature(ctx, possessionUnder(ctx, rite), timeOf(rite));
  }
}
