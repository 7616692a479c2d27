import { button } from "../../src/engine/calls.ts";
import type { Context } from "../../src/engine/context.ts";
import { announce, type Card, type Outcome, present, sections, type View } from "../../src/engine/outcome.ts";
import { characters } from "../../src/records/character.ts";
import { possessions, spirits } from "../../src/records/possession.ts";
import { holdAfterFailure } from "../../src/rules/exorcism/checkpoint.ts";
import { timeOf } from "../../src/rules/exorcism/vigil.ts";
import { YEAR_AND_A_DAY } from "../../src/rules/time.ts";
import { showTime } from "../../src/text/game-time.ts";
import { capitalised, listed } from "../../src/text/words.ts";
import { charactersWith } from "../character/acting.ts";
import { spiritOf } from "../possession/hosts.ts";
import { mature } from "../possession/maturing.ts";
import { disband } from "./recovery.ts";
import { filingOf, possessionUnder, type SavedRite } from "./rites.ts";
import { theSpirit } from "./standing.ts";

const MOST_NAMED = 6;

/** Ends a rite in failure: a weakened spirit recovers, and everyone who led is barred from it. */
export function announceFailure(
  ctx: Context,
  rite: SavedRite,
  { exhausted }: { exhausted: boolean },
  news: (view: View) => Card,
): Outcome {
  const possession = possessionUnder(ctx, rite);
  const spirit = spiritOf(ctx, possession);
  const leaders = charactersWith(ctx, rite.leaders);
  const until = timeOf(rite) + YEAR_AND_A_DAY;
  const others = spirit.bars.filter(
    (bar) =>
      bar.until > ctx.now &&
      !rite.leaders.includes(bar.character) &&
      ctx.records.get(characters, bar.character),
  );
  ctx.records.update(spirits, {
    ...spirit,
    bars: [...others, ...leaders.map(({ id }) => ({ character: id, until }))],
  });
  disband(ctx, rite, exhausted);
  // Another rite may have run the clock past this one's hour, and past the end of a taint.
  mature(
    ctx,
    ctx.records.update(possessions, { ...possession, hold: holdAfterFailure(possession.hold) }),
    ctx.now,
  );

  const barred = leaders.length > MOST_NAMED ? "All who led" : listed(leaders.map(({ name }) => name));
  return announce((view) => {
    const told = news(view);
    const foe = theSpirit(spirit, view);
    return {
      headline: told.headline,
      tone: "failure",
      body: sections(present(told.body), [
        possession.hold === "weakened"
          ? `${capitalised(foe)} is in full possession of ${rite.victim} again.`
          : `${capitalised(foe)} still holds ${rite.victim}.`,
        leaders.length > 0 && `${barred} cannot face it again, in any host, until ${showTime(until)}.`,
      ]),
      buttons: [button("Undo", "undo", {}, { seen: "game" })],
      result: { hour: rite.hour, damage: rite.leader.strain.damage, ...told.result, failed: true },
    };
  }, filingOf(rite));
}
