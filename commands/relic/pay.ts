/** A relic as a store of XP for divine spells. */
import { button } from "../../src/engine/calls.ts";
import { command } from "../../src/engine/command.ts";
import type { Context } from "../../src/engine/context.ts";
import { required } from "../../src/engine/options.ts";
import { form, type Outcome } from "../../src/engine/outcome.ts";
import { refuse } from "../../src/engine/refusal.ts";
import { relics } from "../../src/records/relic.ts";
import { SPELL_XP, spellXp } from "../../src/rules/relics/powers.ts";
import { castsDivineSpells } from "../../src/rules/relics/remains.ts";
import { aside } from "../../src/text/blocks.ts";
import { bold, rich } from "../../src/text/rich.ts";
import { figure } from "../../src/text/words.ts";
import { withNumbers } from "../character/acting.ts";
import { line } from "../form-fields.ts";
import { overrule } from "../roll-options.ts";
import { amountOf } from "./amounts.ts";
import { holdingButtons } from "./buttons.ts";
import { asHolder, requireHeldBy, requireOwnPower, requireWorking } from "./conditions.ts";
import { announceOf } from "./falseness.ts";
import { holderOf, relicOption, type SavedRelic } from "./finding.ts";

/** The XP that its holder can draw from it now. */
function requireStore(ctx: Context, relic: SavedRelic): number {
  const { use } = relic;
  const left = use?.kind === "xp" && use.left > 0 ? use.left : spellXp(requireOwnPower(ctx, relic).level);
  const holder = requireWorking(ctx, relic);
  if (holder && !castsDivineSpells(withNumbers(holder, "class").class)) {
    ctx.forbid(`A relic pays only for divine spells, and ${holder.name} is no cleric, druid or paladin.`);
  }
  return left;
}

export function askForXp(ctx: Context, relic: SavedRelic): Outcome {
  const field = line("xp", `XP to pay (${figure(requireStore(ctx, relic))} left)`, "500");
  return form("Pay for a divine spell", "relic pay", [field], { relic }, relic);
}

export function payXp(ctx: Context, old: SavedRelic, xp: number): Outcome {
  const had = requireStore(ctx, old);
  if (xp > had) {
    const payRest = { relic: old, xp: had, overrule: ctx.overrule === "used" || undefined };
    refuse(`${old.name} holds only ${figure(had)} XP.`, `The caster can pay the other ${figure(xp - had)}.`, [
      button(`Pay ${figure(had)} XP`, "relic pay", payRest, { seen: old }),
    ]);
  }
  const left = had - xp;
  const relic = ctx.records.update(relics, { ...old, use: { kind: "xp", left } });
  const character = holderOf(ctx, relic)?.name;
  const card = {
    headline: `${relic.name} pays ${figure(xp)} XP toward ${character ? `${character}’s` : "a"} spell`,
    body: [
      rich`${figure(had)} − ${figure(xp)} = ${bold(figure(left))} XP left`,
      left === 0 && "It is spent, and its power is gone for good.",
      left > 0 && !old.use && aside("From now on it has no other use."),
    ],
    buttons: holdingButtons(ctx, relic),
    result: { relic: relic.name, spent: xp, left },
  };
  return announceOf(ctx, relic, card, { character });
}

export const pay = command({
  name: "pay",
  description: "Pay a divine spell's XP from a relic, which then has no other use",
  options: {
    relic: relicOption,
    xp: required(amountOf("xp", "How much XP", SPELL_XP)),
    as: asHolder,
    overrule,
  },
  example: { relic: "rib", xp: 500 },
  run(ctx, { relic, xp, as }) {
    requireHeldBy(ctx, relic, as);
    return payXp(ctx, relic, xp);
  },
});

export const payForm = command({
  name: "pay-form",
  description: "Ask how much XP to pay",
  hidden: true,
  options: { relic: relicOption, overrule },
  run: (ctx, { relic }) => askForXp(ctx, relic),
});
