/** The hours between checkpoints: their saves, the clock, and a leader's collapse. */
import type { CallArgs } from "../../src/engine/calls.ts";
import type { Context } from "../../src/engine/context.ts";
import { type Gappy, type Outcome, present, type View } from "../../src/engine/outcome.ts";
import { refuse } from "../../src/engine/refusal.ts";
import { MOST_CHECKPOINTS, rites } from "../../src/records/exorcism.ts";
import { isFatigued } from "../../src/rules/exorcism/strain.ts";
import { isResting, keepWatch, type Stint, timeOf, type Watch } from "../../src/rules/exorcism/vigil.ts";
import { aside, type Block, table } from "../../src/text/blocks.ts";
import { counted, figure } from "../../src/text/words.ts";
import { withNumbers } from "../character/acting.ts";
import { passTime } from "../clock/pass-time.ts";
import { houseRuleNote } from "../house-rule-note.ts";
import { mature } from "../possession/maturing.ts";
import { announceStep } from "./card.ts";
import { leaderSheet, successors } from "./celebrants.ts";
import { announceFailure } from "./failure.ts";
import { possessionUnder, type SavedRite } from "./rites.ts";
import { isVeiled, showModifiers } from "./standing.ts";

export interface Hours extends Watch<SavedRite> {
  lines(view: View): Gappy<Block>;
}

function saveTable({ saves, vigil }: Watch<SavedRite>, veiled: boolean): Gappy<Block> {
  const [first] = saves;
  if (!first) return [];
  const terms = showModifiers(first.roll.terms);
  const total = (cell: string) => (veiled ? [] : [cell]);
  const rows = saves.map(({ hour, roll, dc, damage }) => [
    hour,
    roll.die.value,
    ...total(figure(roll.total)),
    dc,
    damage ? `${damage} damage` : "saved",
  ]);
  return [
    `${vigil.leader.name} saves ${veiled ? "on Fortitude" : `at ${terms}`}:`,
    table([["Hour", "d20", ...total("Total"), "DC", "Result"], ...rows]),
    first.roll.die.entered && aside(`The d20 for hour ${first.hour} was entered.`),
  ];
}

export function passHours(ctx: Context, before: SavedRite, stint: Omit<Stint, "fortitude" | "hp">): Hours {
  if (before.checkpoints.length >= MOST_CHECKPOINTS) {
    refuse(
      `A rite can run to at most ${MOST_CHECKPOINTS} checkpoints.`,
      "Interrupt it, or end the possession.",
    );
  }
  const { fortitude, hp } = withNumbers(leaderSheet(ctx, before), "fortitude", "hp");
  const rules = ctx.houseRules;
  const watch = keepWatch(before, { ...stint, fortitude, hp }, rules, ctx.dice);
  const rite = ctx.records.update(rites, watch.vigil);
  const possession = possessionUnder(ctx, rite);
  const matured = mature(ctx, possession, timeOf(rite)).hold !== possession.hold;
  const tidings = passTime(ctx, timeOf(rite));

  const dealt = watch.saves.reduce((total, { damage }) => total + damage, 0);
  const healed = before.leader.strain.damage + dealt - rite.leader.strain.damage;
  const woken = rite.assistants.filter((one, index) => one !== before.assistants[index] && !isResting(one));
  return {
    ...watch,
    vigil: rite,
    lines: (view) => [
      ...saveTable(watch, isVeiled(ctx, rite.leader, view)),
      healed > 0 && `The healer mends ${healed} damage as it comes.`,
      ...woken.map(({ name }) => `${name} wakes, fully rested.`),
      matured && `The taint has ripened: ${rite.victim} is now fully possessed.`,
      ...tidings(view),
      rules.has("relief-resets-dc") &&
        rite.ledSince > 0 &&
        rite.hour > before.hour &&
        houseRuleNote("relief-resets-dc"),
      watch.collapse === "exhausted" && houseRuleNote("fatigue-stacks"),
    ],
  };
}

function headline({ vigil: { leader, hour }, saves, collapse }: Hours): string {
  if (collapse)
    return `${leader.name} is ${collapse === "exhausted" ? "exhausted" : "knocked out"} at hour ${hour}`;
  const failed = saves.filter(({ damage }) => damage > 0).length;
  const state = isFatigued(leader.strain) ? "fatigued" : "unwearied";
  return `${leader.name} prays on to hour ${hour}, ${failed ? `fails ${counted(failed, "save")} and is ${state}` : state}`;
}

/** Tells of hours that led to no check, and ends the rite if they left nobody to lead it. Only a checkpoint has `declared`. */
export function announceHours(ctx: Context, hours: Hours, declared?: CallArgs): Outcome {
  const { vigil: rite, collapse } = hours;
  const unrolled = declared && { check: null, outcome: null };
  const exhausted = collapse === "exhausted";
  if (exhausted || (collapse && !successors(ctx, rite).length)) {
    return announceFailure(ctx, rite, { exhausted }, (view) => ({
      headline: `${headline(hours)}, and the rite fails`,
      body: [...present(hours.lines(view)), !exhausted && "Nobody is there who could take over."],
      result: unrolled,
    }));
  }
  const tone = isFatigued(rite.leader.strain) ? "warning" : "neutral";
  const news = { headline: headline(hours), tone, result: { failed: false, ...unrolled } } as const;
  return announceStep(ctx, rite, (view) => ({ ...news, body: hours.lines(view) }), declared);
}
