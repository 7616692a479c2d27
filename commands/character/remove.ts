import { command } from "../../src/engine/command.ts";
import { required } from "../../src/engine/options.ts";
import { rites } from "../../src/records/exorcism.ts";
import { code, rich } from "../../src/text/rich.ts";
import { groupsInPlay } from "../combat/fight.ts";
import { forgetPerson } from "../combat/people.ts";
import { partOf } from "../exorcise/celebrants.ts";
import { overrule } from "../roll-options.ts";
import { changeMaster } from "../servants/retinue.ts";
import { ownCharacterOption } from "./acting.ts";
import { tellOf } from "./set.ts";

export const remove = command({
  name: "remove",
  description: "Remove a character from the campaign",
  options: { name: required(ownCharacterOption("One of your characters")), overrule },
  example: { name: "Mira" },
  run(ctx, { name: character }) {
    for (const rite of ctx.records.all(rites).filter((one) => partOf(one, character))) {
      ctx.forbid(
        `${character.name} has a part in the exorcism of ${rite.victim}.`,
        rich`The GM can first ${code("/exorcise relieve")} a leader, and send anyone else away with ${code("/exorcise set dismiss:")}.`,
      );
      const assistants = rite.assistants.filter((one) => one.character !== character.id);
      ctx.records.update(rites, { ...rite, assistants });
    }
    // The fallen too, since the GM can give them their numbers back.
    const servants = groupsInPlay(ctx).filter(({ master }) => master === character.id);
    for (const group of servants) changeMaster(ctx, group, group.count, undefined);
    forgetPerson(ctx, character.name, "priest");
    ctx.records.remove(character);
    return tellOf(character, {
      headline: `${character.name} leaves the campaign`,
      body: [
        servants.some(({ count }) => count > 0) && "Their servants go free.",
        rich`Their rolls stay in the history, and any relics pass to the GM. ${code("/undo")} brings the character back.`,
      ],
    });
  },
});
