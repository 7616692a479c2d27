import { command } from "../../src/engine/command.ts";
import { History } from "../../src/engine/history.ts";
import { choice, required } from "../../src/engine/options.ts";
import { answer } from "../../src/engine/outcome.ts";
import { filesOf } from "./files.ts";
import { json } from "./json.ts";
import { scope, showScope } from "./scope.ts";

export const exportHistory = command({
  name: "export",
  description: "Download the history: a chronicle to read, a spreadsheet, or JSON to verify",
  options: { format: required(choice("The kind of file", ["json"])), scope },
  example: { format: "json" },
  run(ctx, args) {
    const history = new History(ctx, args.scope);
    const naming = { stem: "history", extension: args.format, fileLimit: ctx.origin.fileLimit };
    return history.later("private", async () => {
      const [first, ...rest] = await filesOf(history.entries(), json, naming);
      const headline = `The history of ${showScope(history.scope)}`;
      return () => answer({ headline, files: first }, ...rest.map((files) => ({ headline, files })));
    });
  },
});
