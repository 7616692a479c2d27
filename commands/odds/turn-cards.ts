import type { Call } from "../../src/engine/calls.ts";
import type { Card } from "../../src/engine/outcome.ts";
import { sum } from "../../src/rules/checks.ts";
import type { TurningOdds } from "../../src/rules/odds/turning.ts";
import { showCheck } from "../../src/text/arithmetic.ts";
import { aside, type Block, table } from "../../src/text/blocks.ts";
import { bold, rich } from "../../src/text/rich.ts";
import { figure } from "../../src/text/words.ts";
import { paged } from "../paging.ts";
import type { Obstacle } from "../turn/eligibility.ts";
import { percent, tenths } from "./figures.ts";

const PAGE_SIZE = 10;

/** One thing that could be turned. With neither odds nor an obstacle, its numbers are secret. */
export interface Prospect {
  readonly label: string;
  /** Its name in a sentence. */
  readonly they: string;
  readonly obstacle?: Obstacle;
  readonly odds?: TurningOdds;
  /** How many there are, in a fight. */
  readonly count?: number;
  /** The figures suppose that the cleric has room for more servants. */
  readonly ifRoom?: boolean;
  readonly act?: Call;
}

const AVERAGES_NOTE = aside("An average counts a failure as none.");

/** 4.9 of 6 destroyed on average. Of one creature, the chance has said it all. */
function showYield({ effect, affected, overflow }: TurningOdds, { count, ifRoom }: Prospect): string {
  if (!effect) return "out of reach";
  const proviso = ifRoom ? ", if there is room" : "";
  if (count === 1) return `${effect}${proviso}`;
  const rest = overflow ? ` and ${tenths(overflow)} rebuked` : "";
  return `${tenths(affected)}${count ? ` of ${figure(count)}` : ""} ${effect}${rest} on average${proviso}`;
}

export function targetCard(cleric: string, prospect: Prospect): Card {
  const { they, obstacle, odds, count = 0, act } = prospect;
  if (obstacle) return { headline: obstacle.cause, tone: "warning", body: [obstacle.wayForward] };
  const buttons = [act && ({ ...act, style: "primary" } as const)];
  if (!odds) return { headline: `The odds against ${they} are the GM’s secret`, buttons };

  const check = showCheck(odds.check, sum(odds.target));
  const headline = `${cleric}’s chance against ${they} is ${percent(odds.chance)}`;
  if (!odds.effect) return { headline, body: [rich`Even the best roll fails: ${check}`] };
  return {
    headline,
    body: [
      rich`The lowest roll that succeeds: ${check}`,
      `${count === 1 ? "On a success" : "Affected"}: ${showYield(odds, prospect)}.`,
      count > 1 && odds.sweep > 0 && `All ${figure(count)} at once: ${percent(odds.sweep)}.`,
      count !== 1 && AVERAGES_NOTE,
    ],
    buttons,
  };
}

function lineOf(prospect: Prospect): Block {
  const { label, obstacle, odds } = prospect;
  if (obstacle) return aside(obstacle.cause);
  if (!odds) return rich`${bold(label)} · odds kept secret`;
  return rich`${bold(label)} · ${percent(odds.chance)} · ${showYield(odds, prospect)}`;
}

/** The likeliest come first, then the secret, then those that cannot be tried. */
const rankOf = ({ odds, obstacle }: Prospect): number => odds?.chance ?? (obstacle ? -2 : -1);

export function choiceCard(cleric: string, prospects: readonly Prospect[], page: number | undefined): Card {
  const ranked = prospects.toSorted((a, b) => Math.round((rankOf(b) - rankOf(a)) * 1000));
  const [best] = ranked;
  const known = ranked.some(({ odds, obstacle }) => !odds && !obstacle) ? "known " : "";
  const { items, note, buttons } = paged(ranked, page, PAGE_SIZE);
  return {
    headline: best?.odds?.chance
      ? `${cleric}’s best ${known}chance is ${percent(best.odds.chance)}, against ${best.they}`
      : `${cleric} has no ${known}chance against anything here`,
    body: [
      ...items.map(lineOf),
      items.some(({ odds, count }) => odds?.effect && count !== 1) && AVERAGES_NOTE,
      note,
    ],
    buttons: [...items.map(({ odds, act }) => odds?.chance !== 0 && act), ...buttons],
  };
}

export const kindsCard = (cleric: string, kinds: readonly Prospect[], act: Call): Card => ({
  headline: `${cleric}’s chances against each kind of undead`,
  body: [
    table([
      ["Undead", "Chance", "Avg", ""],
      ...kinds.flatMap(({ label, odds }) =>
        odds ? [[label, percent(odds.chance), tenths(odds.affected), odds.effect ?? ""]] : [],
      ),
    ]),
    aside("No fight is on. Avg is how many of a large group are affected, counting a failure as none."),
  ],
  buttons: [act],
});
