import { button, type Call, type CallArgs } from "../../src/engine/calls.ts";
import type { Rite } from "../../src/records/exorcism.ts";
import type { Saved } from "../../src/records/kind.ts";

/** A subcommand of `/exorcise` that works only while the rite stands as it does now. */
export const stepButton = (
  rite: Saved<Rite>,
  label: string,
  verb: string,
  args: CallArgs = {},
  style?: Call["style"],
): Call => button(label, `exorcise ${verb}`, { ...args, victim: rite }, { style, seen: rite });

export const showButton = (rite: Saved<Rite>): Call =>
  button("Show the rite", "exorcise status", { victim: rite }, { style: "primary" });

/** All that is left to do for a rite whose leader is knocked out or gone. */
export const leaderlessButtons = (rite: Saved<Rite>): Call[] => [
  ...(rite.assistants.length ? [stepButton(rite, "Relieve", "relieve", {}, "primary")] : []),
  stepButton(rite, "Give up", "interrupt", {}, "danger"),
];
