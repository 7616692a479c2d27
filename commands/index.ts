import type { SlashCommand } from "../src/engine/command.ts";
import { campaign } from "./campaign/index.ts";
import { character } from "./character/index.ts";
import { clock } from "./clock/index.ts";
import { combat } from "./combat/index.ts";
import { convert } from "./convert/index.ts";
import { exorcise } from "./exorcise/index.ts";
import { helpOn } from "./help/index.ts";
import { history } from "./history/index.ts";
import { odds } from "./odds/index.ts";
import { possession } from "./possession/index.ts";
import { relic } from "./relic/index.ts";
import { roll } from "./roll.ts";
import { rollReveal } from "./roll-reveal.ts";
import { servants } from "./servants/index.ts";
import { firstTurn } from "./turn/first-turn.ts";
import { turn } from "./turn/index.ts";
import { undo } from "./undo.ts";

/** Every slash command, in the order that the help lists them. */
export const commands: readonly SlashCommand[] = [
  turn,
  firstTurn,
  combat,
  servants,
  possession,
  exorcise,
  convert,
  relic,
  odds,
  roll,
  rollReveal,
  history,
  character,
  clock,
  undo,
  campaign,
  helpOn(() => commands),
];
