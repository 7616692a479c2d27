/** The one card of a rite: what has just happened, where things stand, and what can be done next. */

import { button, type Call, type CallArgs } from "../../src/engine/calls.ts";
import type { Context } from "../../src/engine/context.ts";
import {
  announce,
  type Card,
  type Gappy,
  type Outcome,
  sections,
  type View,
} from "../../src/engine/outcome.ts";
import { turnsUndead } from "../../src/rules/classes.ts";
import { isFatigued } from "../../src/rules/exorcism/strain.ts";
import { hoursToCheckpoint, nextCheckpoint } from "../../src/rules/exorcism/vigil.ts";
import { leaderlessButtons, stepButton } from "./buttons.ts";
import { isUnconscious } from "./celebrants.ts";
import { filingOf, type SavedRite, sheetOf } from "./rites.ts";
import { standingLines } from "./standing.ts";

/** `declared` is the turning use, if any, that was typed for a checkpoint that stopped short of its roll. */
export function controls(ctx: Context, rite: SavedRite, declared: CallArgs = {}): Gappy<Call> {
  const sheet = sheetOf(ctx, rite.leader);
  if (!sheet || isUnconscious(ctx, rite.leader)) return leaderlessButtons(rite);
  const left = hoursToCheckpoint(rite);
  // A secret leader always gets the button, so that it says nothing of their class.
  const maySpend = sheet.secret || sheet.class === undefined || turnsUndead(sheet.class);
  const roll = isFatigued(rite.leader.strain) ? "Roll" : "Checkpoint";
  const onward = left
    ? [
        stepButton(rite, `On to hour ${nextCheckpoint(rite)}`, "advance", {}, "primary"),
        left > 1 && stepButton(rite, "Next hour", "advance", { hours: 1 }),
      ]
    : [
        stepButton(
          rite,
          declared.divinePower ? `${roll} + turning use` : roll,
          "checkpoint",
          declared,
          "primary",
        ),
        declared.divinePower
          ? stepButton(rite, `${roll} without it`, "checkpoint", { ...declared, divinePower: undefined })
          : maySpend &&
            stepButton(rite, `${roll} + turning use`, "checkpoint", { ...declared, divinePower: true }),
      ];
  return [
    ...onward,
    rite.leader.strain.damage > 0 && stepButton(rite, "Heal", "heal"),
    rite.assistants.length > 0 && stepButton(rite, "Relieve", "relieve"),
    stepButton(rite, "Interrupt", "interrupt", {}, "danger"),
  ];
}

export function riteCard(ctx: Context, rite: SavedRite, view: View, news: Card, declared?: CallArgs): Card {
  return {
    ...news,
    body: sections(news.body ?? [], standingLines(ctx, rite, view)),
    buttons: [
      ...controls(ctx, rite, declared),
      !hoursToCheckpoint(rite) &&
        sheetOf(ctx, rite.leader) &&
        button("Odds", "odds exorcism", { victim: rite }),
    ],
    result: { hour: rite.hour, damage: rite.leader.strain.damage, ...news.result },
  };
}

/** A step of a rite that goes on. */
export const announceStep = (
  ctx: Context,
  rite: SavedRite,
  news: (view: View) => Card,
  declared?: CallArgs,
): Outcome => announce((view) => riteCard(ctx, rite, view, news(view), declared), filingOf(rite));
