/** An item with relics in it, and its cost, in words. */
import type { Context } from "../../src/engine/context.ts";
import { type Gappy, present } from "../../src/engine/outcome.ts";
import { type ItemSetting, relics, type Saint } from "../../src/records/relic.ts";
import { isEvil, isGood } from "../../src/rules/alignment.ts";
import { sum, term, termIfAny } from "../../src/rules/checks.ts";
import {
  type Bill,
  type Boon,
  type Boost,
  craftingBill,
  fromRelics,
  type ItemKind,
  needsBone,
  resistsDispelling,
  wholeBonus,
} from "../../src/rules/relics/items.ts";
import { boneToughness, dispelResistance } from "../../src/rules/relics/powers.ts";
import { showSum } from "../../src/text/arithmetic.ts";
import { aside, type Block, heading } from "../../src/text/blocks.ts";
import { bold, rich } from "../../src/text/rich.ts";
import { capitalised, counted, figure } from "../../src/text/words.ts";
import { showHolder, showStillness } from "./describing.ts";
import { type SavedItem, saintOf, saintsIn } from "./finding.ts";

export const showKind = (kind: ItemKind): string => (kind === "wondrous" ? "wondrous item" : kind);

export const showBoost = (boost: Boost, amount: number): string =>
  ({
    "caster-level": `+${counted(amount, "caster level")}`,
    charges: `+${counted(amount, "charge")}`,
    enhancement: `+${amount} enhancement`,
  })[boost];

export const BOON_EFFECTS: Readonly<Record<Boon, string>> = {
  "attacks-and-skills": "+1 on attacks and skill checks",
  durations: "+2 caster levels for how long its effects last and resist dispelling",
};

export function showToughness(level: number): string {
  const { hardness, hitPoints } = boneToughness(level);
  return `hardness +${hardness}, hit points +${hitPoints}`;
}

export const showResistance = (level: number): string =>
  `+${counted(dispelResistance(level), "caster level")} against dispelling`;

function showSide({ alignment }: Saint): string {
  if (isGood(alignment)) return "good";
  return isEvil(alignment) ? "evil" : "good or evil, as the GM rules";
}

function showSetting(setting: ItemSetting, kind: ItemKind, saint: Saint): string {
  if (setting.role !== "basis") return showBoost(setting.role, setting.amount);
  return present([
    `its basis. The faithful get ${BOON_EFFECTS[setting.boon]}`,
    needsBone(kind) && `Of bone: ${showToughness(setting.level)}`,
    kind === "weapon" && `A blunt weapon that counts as masterwork, and as ${showSide(saint)}`,
    resistsDispelling(kind) && `The item has ${showResistance(setting.level)}`,
  ]).join(". ");
}

function numberLines(item: SavedItem): Gappy<Block> {
  const { casterLevel, bonus = 0, charges } = item;
  const withRelics = (own: number, boost: Boost) =>
    showSum([term("of its own", own), ...termIfAny("from relics", fromRelics(item, boost))]);
  const pricing = fromRelics(item, "caster-level") ? `, priced at level ${casterLevel}` : "";
  return [
    wholeBonus(item) > 0 && rich`Bonus: ${withRelics(bonus, "enhancement")}`,
    casterLevel !== undefined && rich`Caster level: ${withRelics(casterLevel, "caster-level")}${pricing}`,
    charges !== undefined && rich`Charges: ${bold(figure(charges))}${item.wishes ? " (wishes)" : ""}`,
  ];
}

/** An item stops while any one of its saints is not at rest. */
const showStop = (ctx: Context, item: SavedItem) => saintsIn(ctx, item).map(showStillness).find(Boolean);

export const showItemState = (ctx: Context, item: SavedItem): string =>
  present([
    `${showKind(item.kind)} with ${counted(item.settings.length, "relic")}`,
    item.charges !== undefined && `${counted(item.charges, "charge")} left`,
    showStop(ctx, item),
  ]).join(", ");

export function itemLines(ctx: Context, item: SavedItem): Gappy<Block> {
  const stopped = showStop(ctx, item);
  return [
    `${capitalised(showKind(item.kind))} · ${showHolder(ctx, item)}`,
    stopped && bold(capitalised(stopped)),
    ...numberLines(item),
    ...item.settings.map((setting) => {
      const relic = ctx.records.get(relics, setting.relic);
      return relic && `${relic.name}: ${showSetting(setting, item.kind, saintOf(ctx, relic))}`;
    }),
  ];
}

export function billLines(title: string, { price, gold, xp, xpPrice, xpDivisor, days }: Bill): Block[] {
  const workings = present([
    price > 0 && `Gold: half of ${figure(price)} gp`,
    xpPrice > 0 && `XP: 1/${xpDivisor} of ${figure(xpPrice)} gp`,
  ]);
  return [
    heading(`${title}: ${figure(gold)} gp, ${figure(xp)} XP, ${counted(sum(days), "day")}`),
    aside(rich`${workings.map((part) => `${part} · `)}Days: ${showSum(days.filter(({ value }) => value))}`),
  ];
}

/** Nothing for an item that was finished before its relics came. */
export const craftingLines = (item: SavedItem): Block[] =>
  item.existing ? [] : billLines("To make it in all", craftingBill(item));
