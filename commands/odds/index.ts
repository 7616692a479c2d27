import { commandGroup } from "../../src/engine/command.ts";
import { convert } from "./convert.ts";
import { exorcism } from "./exorcism.ts";
import { turn } from "./turn.ts";

export const odds = commandGroup({
  name: "odds",
  description: "Exact odds, before anything is rolled",
  subcommands: [turn, exorcism, convert],
});
