import { button } from "../../src/engine/calls.ts";
import { command } from "../../src/engine/command.ts";
import type { Context } from "../../src/engine/context.ts";
import { answer, type Card, page, present, sections } from "../../src/engine/outcome.ts";
import type { Sliceable } from "../../src/engine/records.ts";
import { characters } from "../../src/records/character.ts";
import { possessions, spirits } from "../../src/records/possession.ts";
import { contactDc } from "../../src/rules/possession/hold.ts";
import { AT_WILL, POWERS } from "../../src/rules/possession/powers.ts";
import { dayOf } from "../../src/rules/time.ts";
import { showSum } from "../../src/text/arithmetic.ts";
import { aside } from "../../src/text/blocks.ts";
import { showTime } from "../../src/text/game-time.ts";
import { bold, rich, type Text } from "../../src/text/rich.ts";
import { counted } from "../../src/text/words.ts";
import { isKnownVictim } from "../combat/people.ts";
import { paged, pageOption } from "../paging.ts";
import {
  HOLD_NAMES,
  hostOption,
  NEW_POSSESSION,
  riteOver,
  type SavedPossession,
  type SavedSpirit,
  spiritOf,
} from "./hosts.ts";
import { nextSteps } from "./next-steps.ts";
import { showPower } from "./power.ts";
import { showNumbers } from "./spirit-options.ts";

const PAGE_SIZE = 6;
const MOST_NAMED = 3;

const showHold = ({ hold, fullAt }: SavedPossession): string =>
  hold === "tainted" ? `tainted, full on ${showTime(fullAt)}` : HOLD_NAMES[hold];

/** The latest few of the bars that are still running. */
function showBars(ctx: Context, title: string, bars: readonly { name?: string; until: number }[]) {
  const running = bars.filter(({ name, until }) => name && until > ctx.now);
  const named = running.slice(-MOST_NAMED).map(({ name, until }) => `${name} until ${showTime(until)}`);
  const more = running.length > MOST_NAMED && `${running.length - MOST_NAMED} more`;
  return running.length > 0 && `${title} ${present([...named, more]).join("; ")}`;
}

const showRepulses = (ctx: Context, { repulses }: SavedSpirit) =>
  showBars(
    ctx,
    "Cannot try",
    repulses.map(({ victim, until }) => ({ name: victim, until })),
  );

function powerLines(spirit: SavedSpirit, today: number): Text[] {
  const line = (title: string, atWill: boolean) => {
    const powers = POWERS.filter(({ perDay }) => (perDay === AT_WILL) === atWill);
    return rich`${bold(title)} ${powers.map((power) => showPower(power, spirit, today)).join(", ")}`;
  };
  return [line("At will:", true), line("Left today:", false)];
}

function details(ctx: Context, possession: SavedPossession): Card {
  const spirit = spiritOf(ctx, possession);
  const today = dayOf(ctx.now);
  const rite = riteOver(ctx, possession);
  const barred = spirit.bars.map((bar) => ({
    ...bar,
    name: ctx.records.get(characters, bar.character)?.name,
  }));
  const known = spirit.nameKnown ? "of the possession, and the spirit’s name" : "of the possession";
  return {
    headline: `${spirit.name} holds ${possession.victim}: ${showHold(possession)}`,
    body: sections(
      [showNumbers(spirit)],
      possession.hold === "full"
        ? powerLines(spirit, today)
        : [
            `Today’s urge is ${possession.urgedOn === today ? "spent" : "ready"}.`,
            rich`DC: ${showSum(contactDc(spirit))}`,
          ],
      [
        possession.hold === "full" &&
          "Banishment and spells like it fail. It leaves only by invitation or exorcism.",
        rite && `A rite is at hour ${rite.hour}, led by ${rite.leader.name}.`,
        showBars(ctx, "Barred from exorcising it:", barred),
        showRepulses(ctx, spirit),
        aside(
          isKnownVictim(ctx, possession.victim)
            ? `The players know ${known}.`
            : "The players know nothing of this.",
        ),
      ],
    ),
    buttons: nextSteps(possession).slice(0, 1),
  };
}

function summary(ctx: Context, spirit: SavedSpirit, host: SavedPossession | undefined): Text {
  const { name, banishedUntil = 0 } = spirit;
  if (host) return rich`${bold(name)} holds ${bold(host.victim)}: ${showHold(host)}`;
  if (banishedUntil > ctx.now) return rich`${bold(name)} is banished until ${showTime(banishedUntil)}`;
  return rich`${bold(name)} has no victim. ${showRepulses(ctx, spirit) || ""}`;
}

/** The spirits that hold a victim, then the rest, of whom no more are read than a page needs. */
function hostedFirst(ctx: Context, hosts: ReadonlyMap<number, SavedPossession>): Sliceable<SavedSpirit> {
  const all = ctx.records.listed(spirits);
  const hosted = [...hosts.values()].map((host) => spiritOf(ctx, host)).sort((a, b) => a.id - b.id);
  return {
    length: all.length,
    slice: (start, end) =>
      [...hosted, ...all.slice(0, end).filter(({ id }) => !hosts.has(id))].slice(start, end),
  };
}

export const show = command({
  name: "show",
  description: "GM: list the spirits, or show one possession in full",
  access: "gm",
  options: { victim: hostOption, page: pageOption },
  run(ctx, args) {
    if (args.victim) return answer(details(ctx, args.victim));
    const hosts = new Map(ctx.records.all(possessions).map((possession) => [possession.spirit, possession]));
    const all = hostedFirst(ctx, hosts);
    const [only] = hosts.values();
    if (only && all.length === 1) return answer(details(ctx, only));

    const { items, note, buttons } = paged(all, args.page, PAGE_SIZE);
    const shown = present(items.map(({ id }) => hosts.get(id)));
    return page({
      headline: `The campaign has ${counted(all.length, "spirit")} and ${counted(hosts.size, "victim")}`,
      body: [
        ...items.map((spirit) => summary(ctx, spirit, hosts.get(spirit.id))),
        !all.length && NEW_POSSESSION,
        note,
      ],
      buttons: [...shown.map((victim) => button(victim.victim, "possession show", { victim })), ...buttons],
    });
  },
});
