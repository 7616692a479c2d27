import { commandGroup } from "../../src/engine/command.ts";
import { exportHistory } from "./export.ts";
import { show } from "./show.ts";
import { stats } from "./stats.ts";
import { verify } from "./verify.ts";

export const history = commandGroup({
  name: "history",
  description: "What has been rolled in this channel",
  subcommands: [show, stats, verify, exportHistory],
});
