import { button } from "../../src/engine/calls.ts";
import { command } from "../../src/engine/command.ts";
import type { Context } from "../../src/engine/context.ts";
import { answer, type Card, page } from "../../src/engine/outcome.ts";
import { relicItems, relics, SPENT, saints } from "../../src/records/relic.ts";
import { bold, code, rich, type Text } from "../../src/text/rich.ts";
import { capitalised, counted, listed } from "../../src/text/words.ts";
import { charactersWith } from "../character/acting.ts";
import { pagedUncounted, pageOption } from "../paging.ts";
import { holdingButtons, saintButtons, showButton } from "./buttons.ts";
import { relicLines, relicSummaries, showHolder, showSaint, showState, showYield } from "./describing.ts";
import { knownFalse, truthAbout } from "./falseness.ts";
import { anyOption, type Holding, isItem, isLoose, relicsIn, relicsOf, type SavedSaint } from "./finding.ts";
import { craftingLines, itemLines, showItemState } from "./item-lines.ts";

const PAGE_SIZE = 8;

const isSaint = (thing: Holding | SavedSaint): thing is SavedSaint => "calling" in thing;

function showRest({ alive, buried }: SavedSaint): string {
  if (alive) return "alive again";
  return buried ? "buried" : "not yet buried";
}

function saintCard(ctx: Context, saint: SavedSaint): Card {
  const kindred = charactersWith(ctx, saint.kindred).map(({ name }) => name);
  const taken = relicsOf(ctx, saint);
  const shams = knownFalse(ctx, ctx.view, taken).length;
  return {
    headline: saint.name,
    body: [
      `${capitalised(showSaint(saint))} · ${showRest(saint)}`,
      showYield(saint),
      kindred.length > 0 && `By the GM’s leave, the relics also serve ${listed(kindred)}.`,
      ...relicSummaries(ctx, taken),
      shams > 0 && rich`False among these: ${shams}. ${code("/relic list")} marks them.`,
    ],
    buttons: [...saintButtons(ctx, saint), button("What they offer", "relic table", { level: saint.level })],
  };
}

export const show = command({
  name: "show",
  description: "Show a saint, a relic or an item, and what can be done next",
  options: { name: anyOption },
  example: { name: "Aldric" },
  run(ctx, { name: thing }) {
    if (isSaint(thing)) return answer(saintCard(ctx, thing));
    const lines = isItem(thing)
      ? [...itemLines(ctx, thing), ...craftingLines(thing)]
      : relicLines(ctx, thing);
    return answer({
      headline: thing.name,
      body: [...lines, ...truthAbout(ctx, ctx.view, thing)],
      buttons: holdingButtons(ctx, thing),
    });
  },
});

function listLine(ctx: Context, thing: Holding | SavedSaint): Text {
  if (isSaint(thing)) return rich`${bold(thing.name)}: ${showSaint(thing)} · ${showRest(thing)}`;
  const state = isItem(thing) ? showItemState(ctx, thing) : showState(ctx, thing);
  const isSham = knownFalse(ctx, ctx.view, relicsIn(ctx, thing)).length > 0;
  const mark = isItem(thing) ? " · holds a false relic" : " · false";
  return rich`${bold(thing.name)}: ${state} · ${showHolder(ctx, thing)}${isSham ? mark : ""}`;
}

/** Loose relics with power, then items, saints and spent relics, the newest of each first. */
function firstThings({ records }: Context, count: number): (Holding | SavedSaint)[] {
  const parts = [
    () => records.search(relics, "", count, isLoose),
    () => records.search(relicItems, "", count),
    () => records.search(saints, "", count),
    () => records.latest(relics, SPENT, count),
  ];
  const things: (Holding | SavedSaint)[] = [];
  for (const part of parts) if (things.length < count) things.push(...part());
  return things;
}

export const list = command({
  name: "list",
  description: "List the campaign's relics, items and saints",
  options: { page: pageOption },
  run(ctx, args) {
    const [relicCount, saintCount] = [ctx.records.listed(relics).length, ctx.records.listed(saints).length];
    const { items, note, buttons } = pagedUncounted((count) => firstThings(ctx, count), args.page, PAGE_SIZE);
    return page({
      headline: `The campaign has ${counted(relicCount, "relic")} and ${counted(saintCount, "saint")}`,
      body: [
        ...items.map((thing) => listLine(ctx, thing)),
        !saintCount && "Every relic begins with a saint, whom the GM names.",
        note,
      ],
      buttons: [...items.map(showButton), ...buttons, button("Name a saint", "relic saint-form")],
    });
  },
});
