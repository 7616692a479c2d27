/** Everything that can refuse a turning or ask about it, before anything is rolled or written. */
import { button } from "../../src/engine/calls.ts";
import type { Context } from "../../src/engine/context.ts";
import type { Card } from "../../src/engine/outcome.ts";
import { refuse } from "../../src/engine/refusal.ts";
import { isHidden } from "../../src/engine/secrecy.ts";
import { NUMBER_DIE } from "../../src/rules/turning/attempt.ts";
import type { Undead } from "../../src/rules/turning/undead.ts";
import { code, rich } from "../../src/text/rich.ts";
import type { SavedCharacter } from "../character/acting.ts";
import { currentFight, foesPresent, type SavedGroup } from "../combat/fight.ts";
import { groupLabel, theGroup } from "../combat/group-names.ts";
import { groupLiner } from "../combat/roster.ts";
import { requireAction } from "../combat/rounds.ts";
import { paged } from "../paging.ts";
import { type Cleric, eligibleGroups, obstacleTo, requireTurner } from "./eligibility.ts";
import { type TurnArgs, turnButton } from "./options.ts";
import { groupQuarry, groupTarget, type Quarry, quarryOf, type Target, targetValue } from "./targets.ts";

const MOST_OFFERED = 20;

export type Plan =
  | { readonly kind: "open"; readonly cleric: Cleric; readonly undead: Undead | undefined }
  | { readonly kind: "aimed"; readonly cleric: Cleric; readonly quarry: Quarry }
  | { readonly kind: "ask"; readonly card: Card };

export function planTurning(ctx: Context, character: SavedCharacter, args: TurnArgs): Plan {
  const cleric = requireTurner(ctx, character);
  if (args.target?.kind === "undead") return { kind: "open", cleric, undead: args.target.undead };
  if (args.target) return aim(ctx, cleric, args.target, args);
  if (!currentFight(ctx)) return { kind: "open", cleric, undead: undefined };

  const eligible = eligibleGroups(ctx, cleric, args.distance);
  const choices = eligible.length ? eligible : overruledChoices(ctx, cleric, args);
  const [only] = choices;
  if (only && choices.length === 1) return aim(ctx, cleric, groupTarget(only), args);

  const buttonsFor = (offered: readonly SavedGroup[], prefix: string, more = {}) =>
    offered.map((target) =>
      turnButton(`${prefix} ${groupLabel(target, ctx.view)}`, args, { target, ...more }),
    );
  requireAction(ctx, cleric, args.waited, (later) =>
    buttonsFor(choices.slice(0, MOST_OFFERED), "Next round: turn", later),
  );
  const { items, note, buttons } = paged(choices, args.page, MOST_OFFERED, (label, page) =>
    turnButton(label, args, { page }),
  );
  const card = {
    headline: `Which does ${cleric.name} turn?`,
    body: [...items.map(groupLiner(ctx, ctx.view)), note],
    buttons: [
      ...buttonsFor(items, "Turn"),
      button("Odds", "odds turn", { as: cleric, bonus: args.bonus, overrule: args.overrule }),
      ...buttons,
    ],
  };
  return { kind: "ask", card };
}

/** With no group eligible, says why for each. The GM may overrule, and choose among them all. */
function overruledChoices(ctx: Context, cleric: Cleric, { distance }: TurnArgs): SavedGroup[] {
  const foes = foesPresent(ctx);
  if (!foes.length) {
    refuse(
      "This fight has nothing left to turn.",
      rich`The GM can ${code("/combat add")} foes, or ${code("/combat end")} it.`,
    );
  }
  const causes = foes
    .slice(0, 5)
    .map((group) => obstacleTo(ctx, cleric, groupQuarry(group), distance)?.cause);
  ctx.forbid(`${cleric.name} cannot turn anything here.`, causes.join(" "));
  return foes;
}

function aim(
  ctx: Context,
  cleric: Cleric,
  target: Exclude<Target, { kind: "undead" }>,
  args: TurnArgs,
): Plan {
  const quarry = quarryOf(ctx, target, cleric);
  const { group } = quarry;
  const obstacle = obstacleTo(ctx, cleric, quarry, args.distance);
  if (obstacle) {
    const others = eligibleGroups(ctx, cleric).slice(0, 4);
    const instead = { ...args, distance: undefined, numberDie: undefined };
    const buttons = others.map((other) =>
      turnButton(`Turn ${groupLabel(other, ctx.view)}`, instead, { target: other }),
    );
    ctx.forbid(obstacle.cause, obstacle.wayForward, buttons);
  }
  requireAction(ctx, cleric, args.waited, (later) => [
    turnButton(`Next round: turn ${groupLabel(group, ctx.view)}`, args, {
      target: targetValue(target),
      ...later,
    }),
  ]);

  const sides = NUMBER_DIE[group.kind];
  if (sides > 1 && (args.numberDie ?? 0) > sides && !isHidden(group, ctx.view)) {
    refuse(
      `The number die for ${theGroup(group, ctx.view)} is a d${sides}, which cannot show ${args.numberDie}.`,
    );
  }
  return { kind: "aimed", cleric, quarry };
}
