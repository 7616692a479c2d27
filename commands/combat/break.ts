import { again } from "../../src/engine/calls.ts";
import { command } from "../../src/engine/command.ts";
import { integer, required } from "../../src/engine/options.ts";
import type { Card, View } from "../../src/engine/outcome.ts";
import { refuse } from "../../src/engine/refusal.ts";
import { headcount } from "../../src/rules/headcount.ts";
import { CREATURES } from "../../src/rules/limits.ts";
import { BREAKING_DISTANCE, cowers, freeFrom, type Hold, holdsAt } from "../../src/rules/turning/ranks.ts";
import { characterOption, charactersWith } from "../character/acting.ts";
import { overrule } from "../roll-options.ts";
import { currentFight, saveGroup, sceneOf } from "./fight.ts";
import { someOf, theGroup } from "./group-names.ts";
import { turnedGroup } from "./group-options.ts";
import { tellOfGroup } from "./people.ts";
import { fightButtons, groupLiner } from "./roster.ts";

const MOST_OFFERED = 10;

export const breakTurning = command({
  name: "break",
  description: `GM: whoever turned cowering creatures attacks them, or comes within ${BREAKING_DISTANCE} feet`,
  access: "gm",
  options: {
    group: required(turnedGroup),
    by: characterOption("Who attacks or approaches, if not plain"),
    count: integer("How many are freed, if not all", CREATURES),
    overrule,
  },
  example: { group: "zombies" },
  run(ctx, { group: old, by, count }) {
    const holds = holdsAt(old, ctx.now);
    const they = theGroup(old, ctx.view);
    if (!holds.length) refuse(`No turning has hold of ${they}.`);

    const narrowed = (some: Hold[], wanted: (hold: Hold) => boolean, cause: string, wayForward: string) => {
      if (!some.some(wanted)) ctx.forbid(cause, wayForward);
      return some.some(wanted) ? some.filter(wanted) : some;
    };
    const theirs = narrowed(
      holds,
      (hold) => !by || hold.by === by.id,
      `${by?.name} did not turn ${they}.`,
      "Anyone else may attack or approach without breaking it.",
    );
    const broken = narrowed(
      theirs,
      (hold) => cowers(old, hold),
      "Only a turning that makes creatures cower can break, and these are fleeing.",
      "If they can no longer flee, mark them as cornered with /combat set.",
    );
    const turners = charactersWith(
      ctx,
      broken.map((hold) => hold.by),
    );
    if (!by && turners.length > 1) {
      const choices = turners
        .slice(0, MOST_OFFERED)
        .map((who) => again(who.name, { by: who }, { seen: old }));
      refuse(`More than one character has hold of ${they}.`, "Whose turning breaks?", choices);
    }

    const held = headcount(broken);
    const freed = Math.min(count ?? held, held);
    const group = saveGroup(ctx, { ...old, holds: freeFrom(holds, freed, (hold) => broken.includes(hold)) });
    const card = (view: View): Card => ({
      headline: `The turning breaks for ${someOf(group, freed, view)}`,
      tone: "failure",
      body: [groupLiner(ctx, view)(group)],
      buttons: fightButtons(ctx, view),
      result: { freed },
    });
    return tellOfGroup(ctx, group, card, { scene: sceneOf(currentFight(ctx)) });
  },
});
