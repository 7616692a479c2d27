import { command, commandGroup } from "../../src/engine/command.ts";
import { refined, required, text } from "../../src/engine/options.ts";
import { announce, display } from "../../src/engine/outcome.ts";
import { refuse } from "../../src/engine/refusal.ts";
import { YEAR } from "../../src/rules/time.ts";
import { readDuration, showDuration, showTime } from "../../src/text/game-time.ts";
import { code, rich } from "../../src/text/rich.ts";
import { currentFight } from "../combat/fight.ts";
import { endFightButton } from "../combat/roster.ts";
import { postponeRites, requireNoRites } from "../exorcise/rites.ts";
import { overrule } from "../roll-options.ts";
import { passTime } from "./pass-time.ts";

const MOST_YEARS = 100;

const duration = refined(text("How long, such as 2 days or 1w 3d 4h"), (typed) => {
  const read = readDuration(typed);
  if ("problem" in read) refuse(read.problem, rich`Type it like ${code("2 days")} or ${code("1w 3d 4h")}.`);
  if (read.seconds > MOST_YEARS * YEAR) refuse(`The clock moves at most ${MOST_YEARS} years at a time.`);
  return read.seconds;
});

const show = command({
  name: "show",
  description: "Show the time in the game",
  options: {},
  run: (ctx) => display({ headline: `It is ${showTime(ctx.now)}` }),
});

const advance = command({
  name: "advance",
  description: "GM: let time pass in the game",
  access: "gm",
  options: { time: required(duration), overrule },
  example: { time: "2 days" },
  run(ctx, { time: seconds }) {
    requireNoRites(ctx);
    postponeRites(ctx, seconds);
    const now = ctx.now + seconds;
    const tidings = passTime(ctx, now);
    const fight = currentFight(ctx);
    return announce((view) => ({
      headline: `After ${showDuration(seconds)}, it is ${showTime(now)}`,
      body: [...tidings(view), fight && "The fight is still on, so chances spent in it have not come back."],
      buttons: [fight && endFightButton(fight)],
      result: { seconds, now },
    }));
  },
});

export const clock = commandGroup({
  name: "clock",
  description: "Time in the game",
  subcommands: [show, advance],
});
