import { command, commandGroup } from "../../src/engine/command.ts";
import { flag } from "../../src/engine/options.ts";
import { announce, confide } from "../../src/engine/outcome.ts";
import { refuse } from "../../src/engine/refusal.ts";
import { spirits } from "../../src/records/possession.ts";
import { showTime } from "../../src/text/game-time.ts";
import { code, rich } from "../../src/text/rich.ts";
import { isKnownVictim } from "../combat/people.ts";
import { overrule } from "../roll-options.ts";
import { tell } from "./belief.ts";
import { contact } from "./contact.ts";
import { chosenHost, hostOption } from "./hosts.ts";
import { move } from "./move.ts";
import { tellButtons } from "./next-steps.ts";
import { power } from "./power.ts";
import { banish, release, riteEndings } from "./release.ts";
import { show } from "./show.ts";
import { urge } from "./urge.ts";

const reveal = command({
  name: "reveal",
  description: "GM: let a rite's cards use the spirit's name",
  access: "gm",
  options: { victim: hostOption },
  example: { victim: "Pip" },
  run(ctx, { victim }) {
    const { possession, spirit } = chosenHost(ctx, victim);
    if (spirit.nameKnown) refuse(`The name of ${spirit.name} is already revealed.`);
    ctx.records.update(spirits, { ...spirit, nameKnown: true });
    const reply = {
      headline: `The name of ${spirit.name} is revealed`,
      body: ["From now on, the cards of a rite against it use its name. Its numbers stay secret."],
    };
    if (!isKnownVictim(ctx, possession.victim)) return confide(reply);
    return { ...announce({ headline: `The spirit in ${possession.victim} is named ${spirit.name}` }), reply };
  },
});

const end = command({
  name: "end",
  description: "GM: end a possession without a rite",
  access: "gm",
  options: {
    victim: hostOption,
    banished: flag("A spell such as banishment drove the spirit out"),
    overrule,
  },
  example: { victim: "Wat" },
  run(ctx, args) {
    const { possession, spirit } = chosenHost(ctx, args.victim);
    if (args.banished && possession.hold === "full") {
      ctx.forbid(
        `${spirit.name} is in full possession, so banishment and spells like it fail.`,
        rich`It takes a rite: ${code("/exorcise begin")}.`,
      );
    }
    const endings = riteEndings(ctx, possession);
    const until = args.banished && banish(ctx, possession, ctx.now);
    if (!until) release(ctx, possession);
    return confide({
      headline: `${possession.victim} is free of ${spirit.name}`,
      tone: "success",
      body: [
        until
          ? `It can possess nobody until ${showTime(until)}.`
          : "It is at large, and can try another victim.",
        ...endings,
      ],
      buttons: tellButtons(ctx, possession.victim),
      result: { outcome: until ? "banished" : "ended" },
    });
  },
});

export const possession = commandGroup({
  name: "possession",
  description: "GM: spirits and their victims, all in private",
  subcommands: [contact, urge, power, move, reveal, end, show, tell],
});
