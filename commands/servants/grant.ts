import { referredId } from "../../src/engine/calls.ts";
import { command } from "../../src/engine/command.ts";
import { integer, required, text } from "../../src/engine/options.ts";
import { announce } from "../../src/engine/outcome.ts";
import { refuseStale } from "../../src/engine/refusal.ts";
import { groups } from "../../src/records/combat.ts";
import { CREATURES } from "../../src/rules/limits.ts";
import { creaturesThatFit } from "../../src/rules/turning/control.ts";
import { freeFrom } from "../../src/rules/turning/ranks.ts";
import { characterOption, withNumbers } from "../character/acting.ts";
import { currentFight, sceneOf } from "../combat/fight.ts";
import { someOf } from "../combat/group-names.ts";
import { fightButtons } from "../combat/roster.ts";
import { overrule } from "../roll-options.ts";
import { changeMaster, loadLine, roomOf } from "./retinue.ts";

/** The button under the rebuke of a living priest, by which the GM makes it control. */
export const grant = command({
  name: "grant",
  description: "GM: let an evil cleric control a rebuked priest",
  access: "gm",
  hidden: true,
  options: {
    group: required(text("The priests")),
    to: required(characterOption("The evil cleric")),
    count: required(integer("How many were rebuked", CREATURES)),
    overrule,
  },
  run(ctx, { to, count, ...args }) {
    const group = ctx.records.get(groups, referredId(args.group)) ?? refuseStale();
    const master = withNumbers(to, "level");
    const fit = Math.min(count, creaturesThatFit(roomOf(ctx, master), group.hd));
    if (fit === 0) ctx.forbid(`${master.name} has no room for more servants.`);
    const taken = fit || count;
    const holds = freeFrom(group.holds, taken, ({ by }) => by === master.id);
    changeMaster(ctx, { ...group, holds }, taken, master.id);
    return announce(
      (view) => ({
        headline: `${master.name} takes control of ${someOf(group, taken, view)}`,
        tone: "success",
        body: ["The GM allows it.", loadLine(ctx, master, view)],
        buttons: fightButtons(ctx, view),
      }),
      { character: master.name, scene: sceneOf(currentFight(ctx)) },
    );
  },
});
