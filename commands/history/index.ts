import { commandGroup } from "../../src/engine/command.ts";
import { exportHistory } from "./export.ts";

export const history = commandGroup({
  name: "history",
  description: "What has been rolled in this channel",
  subcommands: [exportHistory],
});
