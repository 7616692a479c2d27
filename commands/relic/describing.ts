/** Saints and relics in words. */
import type { Context } from "../../src/engine/context.ts";
import type { Gappy } from "../../src/engine/outcome.ts";
import { isSpent, type RelicUse, type Saint } from "../../src/records/relic.ts";
import { spellXp, wandBody } from "../../src/rules/relics/powers.ts";
import {
  castsDivineSpells,
  type HarvestBar,
  harvestBar,
  leftToHarvest,
  stillness,
} from "../../src/rules/relics/remains.ts";
import { aside, type Block } from "../../src/text/blocks.ts";
import { bold, code, rich } from "../../src/text/rich.ts";
import { capitalised, counted, figure, spelled } from "../../src/text/words.ts";
import { type Holding, holderOf, itemAround, type SavedRelic, saintOf } from "./finding.ts";

const CALLING_NAMES = { priest: "non-casting priest", other: "layperson" };

/** level 12 cleric of The Dawn */
export function showSaint({ level, alignment, calling, faith }: Saint): string {
  const role = calling === "priest" || calling === "other" ? CALLING_NAMES[calling] : calling;
  return `level ${level} ${alignment ? `${spelled(alignment)} ` : ""}${role} of ${faith}`;
}

export const showHarvestBar = (bar: HarvestBar, { name }: Saint): string =>
  ({
    alive: `${name} is alive, and only the dead give relics.`,
    dispersed: `${name}’s essence is dispersed, so the body gives no more relics.`,
    lost: `Nothing is left of ${name}’s body.`,
    copy: "No relic comes from a clone, a wish or a miracle.",
    lowly: "The body of a saint below level 6 gives no relics.",
    exhausted: `${name}’s body has given all the relics that it can.`,
  })[bar];

export function showYield(saint: Saint): string {
  const bar = harvestBar(saint);
  if (bar) return showHarvestBar(bar, saint);
  const left = counted(leftToHarvest(saint), saint.harvested ? "more relic" : "relic");
  return `The body can give ${left}${saint.body === "bones" ? ", of bone only" : ""}.`;
}

export function showWandBody(level: number): string {
  const { armourClass, hitPoints, hardness, breakDc } = wandBody(level);
  return `AC ${armourClass}, ${hitPoints} hp, hardness ${hardness}, break DC ${breakDc}`;
}

/** Why this saint's relics do not work, if they do not. */
export function showStillness(saint: Saint): string | undefined {
  const why = stillness(saint);
  return (
    why &&
    { alive: `dormant while ${saint.name} lives`, unburied: `inert until ${saint.name} is buried` }[why]
  );
}

function showUse(use: Exclude<RelicUse, { kind: "item" }>): string {
  switch (use.kind) {
    case "xp":
      return `${figure(use.left)} XP left for divine spells`;
    case "wand":
      return `casts ${use.spell}, ${counted(use.left, "charge")} left`;
    case "wondrous":
      return `has the powers of ${use.powers}`;
  }
}

/** Where a relic stands, in a few words. */
export function showState(ctx: Context, relic: SavedRelic): string {
  if (isSpent(relic)) return "spent";
  const { use, preserved } = relic;
  const still = showStillness(saintOf(ctx, relic));
  if (!use) return still ?? (preserved ? "ready for its one use" : "not yet preserved");
  const purpose = use.kind === "item" ? `in ${itemAround(ctx, relic)?.name ?? "an item"}` : showUse(use);
  return still ? `${purpose}; ${still}` : purpose;
}

export const showHolder = (ctx: Context, holding: Holding): string =>
  `with ${holderOf(ctx, holding)?.name ?? "the GM"}`;

export function relicLines(ctx: Context, relic: SavedRelic): Gappy<Block> {
  const saint = saintOf(ctx, relic);
  const { use, tissue } = relic;
  const couldPay = !use && castsDivineSpells(saint.calling);
  return [
    rich`${capitalised(showState(ctx, relic))} · ${showHolder(ctx, itemAround(ctx, relic) ?? relic)}`,
    use?.kind === "wand" &&
      `Spell level ${use.spellLevel}, caster level ${saint.level} · ${showWandBody(saint.level)}`,
    use?.kind === "wondrous" && `Worth ${figure(use.value)} gp. It takes no item slot.`,
    couldPay && `It could go into an item, or pay ${figure(spellXp(saint.level))} XP toward divine spells.`,
    aside(`A ${tissue} relic of ${saint.name}, ${showSaint(saint)}`),
  ];
}

const MOST_SUMMARIES = 8;

/** A line for each of a saint's relics. */
export const relicSummaries = (ctx: Context, some: readonly SavedRelic[]): Gappy<Block> => [
  ...some.slice(0, MOST_SUMMARIES).map((relic) => rich`${bold(relic.name)}: ${showState(ctx, relic)}`),
  some.length > MOST_SUMMARIES &&
    aside(rich`And ${some.length - MOST_SUMMARIES} more, in ${code("/relic list")}.`),
];
