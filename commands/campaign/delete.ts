import { again, button } from "../../src/engine/calls.ts";
import { command } from "../../src/engine/command.ts";
import { deleteCampaign } from "../../src/engine/erasing/campaign.ts";
import { choice, hidden } from "../../src/engine/options.ts";
import { answer, display } from "../../src/engine/outcome.ts";
import { bold, code, rich } from "../../src/text/rich.ts";

export const deleteIt = command({
  name: "delete",
  description: "GM: erase this campaign and its history, after a confirmation",
  access: "gm",
  options: { confirmed: hidden(choice("What is to be done", ["empty", "remove"])) },
  run(ctx, { confirmed }) {
    const { name, isDefault } = ctx.campaign;
    if (!confirmed) {
      const details = { style: "danger", seen: "game" } as const;
      return answer({
        headline: `Delete ${name} for good?`,
        tone: "failure",
        body: [
          "Its characters, fights, rites, relics, house rules and the history of all its channels will be erased.",
          bold("This cannot be undone."),
          isDefault
            ? "An empty campaign takes its place, with the same GM."
            : "Emptying it keeps its name, GM and channels. Deleting it returns its channels to the main campaign.",
        ],
        buttons: [
          button("Export it first", "campaign export"),
          !isDefault && again("Empty it", { confirmed: "empty" }, details),
          again("Delete it", { confirmed: "remove" }, details),
        ],
      });
    }
    const keepsPlace = isDefault || confirmed === "empty";
    return deleteCampaign(ctx, keepsPlace, (isWiped) =>
      display({
        headline: `${ctx.user.name} has deleted ${keepsPlace ? `everything in ${name}` : name}`,
        body: [
          keepsPlace
            ? rich`Start afresh with ${code("/character set")}, or ${code("/campaign import")}.`
            : "Its channels now play the main campaign.",
          !isWiped && "Sexton could not finish wiping it from the disk, and will when it next starts.",
        ],
      }),
    );
  },
});
