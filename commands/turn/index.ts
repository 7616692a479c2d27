import { command } from "../../src/engine/command.ts";
import type { Context } from "../../src/engine/context.ts";
import { choice, required, text } from "../../src/engine/options.ts";
import { answer, form, type Outcome, page, present } from "../../src/engine/outcome.ts";
import type { Field } from "../../src/engine/protocol.ts";
import { Refusal } from "../../src/engine/refusal.ts";
import type { Character } from "../../src/records/character.ts";
import { NAME_LENGTH } from "../../src/rules/limits.ts";
import { currentCharacter, makeCurrent, type SavedCharacter } from "../character/acting.ts";
import { announceSheet, saveCharacter, sheetOptions } from "../character/set.ts";
import { turnAimed } from "./aimed.ts";
import { turnInTheOpen } from "./open.ts";
import { type TurnArgs, turnOptions } from "./options.ts";
import { type Plan, planTurning } from "./plan.ts";

const CALLINGS = {
  cleric: { label: "Cleric", sheet: { class: "cleric" } },
  "evil-cleric": { label: "Evil cleric", sheet: { class: "cleric", alignment: "neutral-evil" } },
  paladin: { label: "Paladin", sheet: { class: "paladin", alignment: "lawful-good", wisPrime: false } },
  "prime-paladin": {
    label: "Paladin with prime Wisdom",
    sheet: { class: "paladin", alignment: "lawful-good", wisPrime: true },
  },
} as const satisfies Record<string, { label: string; sheet: Partial<Character> }>;

const FIELDS: readonly Field[] = [
  { name: "name", label: "Name", maxLength: NAME_LENGTH },
  { name: "level", label: "Level", placeholder: "5", maxLength: 20 },
  { name: "wis", label: "Wisdom score", placeholder: "16", maxLength: 20 },
  { name: "cha", label: "Charisma score", placeholder: "14", maxLength: 20 },
  {
    name: "calling",
    label: "Calling",
    choices: Object.entries(CALLINGS).map(([value, { label }]) => ({ label, value })),
  },
];

function carryOut(ctx: Context, plan: Plan, args: TurnArgs): Outcome {
  switch (plan.kind) {
    case "open":
      return turnInTheOpen(ctx, plan.cleric, plan.undead, args);
    case "aimed":
      return turnAimed(ctx, plan.cleric, plan.quarry, args);
    case "ask":
      return args.page ? page(plan.card) : answer(plan.card);
  }
}

export const turn = command({
  name: "turn",
  description: "Turn undead",
  options: turnOptions,
  example: { target: "skeletons" },
  run(ctx, args) {
    const character = args.as ?? currentCharacter(ctx);
    if (!character) return form("Who turns the undead?", "first-turn", FIELDS);
    return carryOut(ctx, planTurning(ctx, character, args), args);
  },
});

/** What the form is sent to: it makes the character, and goes on with the turning. */
export const firstTurn = command({
  name: "first-turn",
  description: "Make a character, and turn undead",
  hidden: true,
  recordedAs: "turn",
  options: {
    name: required(text("Name")),
    level: required(sheetOptions.level),
    wis: required(sheetOptions.wis),
    cha: required(sheetOptions.cha),
    calling: required(choice("Calling", ["cleric", "evil-cleric", "paladin", "prime-paladin"])),
    ...turnOptions,
  },
  run(ctx, { name, level, wis, cha, calling, ...args }) {
    const saved = saveCharacter(ctx, { name, level, wis, cha, ...CALLINGS[calling].sheet });
    const character = makeCurrent(ctx, saved.character);
    const plan = planOrExplain(ctx, character, args);
    if (plan.kind !== "ask") return carryOut(ctx, plan, args);
    return { ...announceSheet(saved, { recordedAs: "character set" }), reply: plan.card };
  },
});

/** The character is kept even when their first turning is refused, so that the form is filled in once. */
function planOrExplain(ctx: Context, character: SavedCharacter, args: TurnArgs): Plan {
  try {
    return planTurning(ctx, character, args);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return {
      kind: "ask",
      card: { ...error.card, buttons: present(error.card.buttons).filter(({ path }) => path) },
    };
  }
}
