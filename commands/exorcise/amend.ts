/** Healing, and the GM's corrections. */
import { type Args, command } from "../../src/engine/command.ts";
import type { Context } from "../../src/engine/context.ts";
import { choice, integer } from "../../src/engine/options.ts";
import { present } from "../../src/engine/outcome.ts";
import { refuse } from "../../src/engine/refusal.ts";
import { rites } from "../../src/records/exorcism.ts";
import type { Strain } from "../../src/rules/exorcism/strain.ts";
import { aiding, type Celebrant } from "../../src/rules/exorcism/vigil.ts";
import { HIT_POINTS } from "../../src/rules/limits.ts";
import { code, rich } from "../../src/text/rich.ts";
import { listed, spelled } from "../../src/text/words.ts";
import { characterOption, type SavedCharacter, withNumbers } from "../character/acting.ts";
import { overrule } from "../roll-options.ts";
import { arrangements } from "./begin.ts";
import { announceStep } from "./card.ts";
import { enlist, partOf, requireDifferent, requireLeaderAwake, requireRoom } from "./celebrants.ts";
import { leave } from "./recovery.ts";
import { chosenRite, riteOption, type SavedRite } from "./rites.ts";

const who = characterOption("Who, if not the leader");

function celebrantNamed(rite: SavedRite, sheet: SavedCharacter | undefined): Celebrant {
  if (!sheet) return rite.leader;
  return partOf(rite, sheet) ?? refuse(`${sheet.name} has no part in the exorcism of ${rite.victim}.`);
}

function withStrain(rite: SavedRite, { character }: Celebrant, strain: Strain): SavedRite {
  const changed = (one: Celebrant) => (one.character === character ? { ...one, strain } : one);
  return { ...rite, leader: changed(rite.leader), assistants: rite.assistants.map(changed) };
}

export const heal = command({
  name: "heal",
  description: "GM: heal the damage that a rite has done",
  access: "gm",
  options: { who, points: integer("How many points, if not all", HIT_POINTS), victim: riteOption, overrule },
  run(ctx, args) {
    const before = chosenRite(ctx, args.victim);
    requireLeaderAwake(ctx, before);
    const patient = celebrantNamed(before, args.who);
    const { damage, drained } = patient.strain;
    if (!damage) {
      refuse(
        `${patient.name} has no damage to heal.`,
        drained
          ? rich`The spirit’s fatigue takes rest, or restoring magic: ${code("/exorcise set fatigue:none")}`
          : undefined,
      );
    }
    const healed = Math.min(damage, args.points ?? damage);
    const rite = ctx.records.update(rites, withStrain(before, patient, { damage: damage - healed, drained }));
    const recovered = healed === damage && !drained;
    return announceStep(ctx, rite, () => ({
      headline: `${patient.name} is healed of ${healed} damage, and is ${recovered ? "no longer" : "still"} fatigued`,
      tone: recovered ? "success" : "warning",
      result: { healed },
    }));
  },
});

const corrections = {
  who,
  damage: integer("Their unhealed damage", { ...HIT_POINTS, min: 0 }),
  fatigue: choice("Their fatigue from the spirit. Restoring magic makes it none", ["none", "fatigued"]),
  ...arrangements,
  dismiss: characterOption("An assistant who leaves the rite"),
};

/**
 * Whoever is named takes a free place, or else that of the first or the second assistant. Naming a
 * sleeper wakes them. Also gives those who leave.
 */
function withAssistants(ctx: Context, rite: SavedRite, args: Args<typeof corrections>) {
  const named = [args.assistant, args.assistant2];
  const sheets = present([...named, args.dismiss]);
  requireDifferent(sheets);
  if (sheets.some(({ id }) => id === rite.leader.character)) {
    refuse(`${rite.leader.name} leads the rite.`, "Have someone relieve them first.");
  }
  const dismissed = args.dismiss && celebrantNamed(rite, args.dismiss);
  const isNamed = (one: Celebrant | undefined) => named.some((sheet) => sheet && sheet.id === one?.character);
  const aides = aiding(rite.assistants);
  const places = named.map((_sheet, place) => (aides[place] === dismissed ? undefined : aides[place]));
  for (const [wanted, sheet] of named.entries()) {
    if (!sheet || places.some((one) => one?.character === sheet.id)) continue;
    const part = partOf(rite, withNumbers(sheet, "religion")) ?? enlist(ctx, sheet, rite.victim);
    const taken = isNamed(places[wanted]) ? 1 - wanted : wanted;
    places[places.includes(undefined) ? places.indexOf(undefined) : taken] = {
      ...part,
      restingSince: undefined,
    };
  }
  const gone = rite.assistants.filter(
    (one) => one === dismissed || (aides.includes(one) && !places.includes(one)),
  );
  for (const one of gone) leave(ctx, rite, one);
  const others = rite.assistants.filter(
    (one) => !aides.includes(one) && !gone.includes(one) && !isNamed(one),
  );
  return { assistants: [...present(places), ...others], gone };
}

export const set = command({
  name: "set",
  description: "GM: correct a rite's damage, fatigue, assistants, place or healer",
  access: "gm",
  options: { ...corrections, victim: riteOption, overrule },
  example: { damage: 3 },
  run(ctx, args) {
    const before = chosenRite(ctx, args.victim);
    const { damage, fatigue, place, healer } = args;
    const one = celebrantNamed(before, args.who);
    const strained = withStrain(before, one, {
      damage: damage ?? one.strain.damage,
      drained: fatigue ? fatigue !== "none" : one.strain.drained,
    });
    const { assistants, gone } = withAssistants(ctx, strained, args);
    const changes = present([
      damage !== undefined && `${one.name} has ${damage} damage`,
      fatigue &&
        `${one.name} is ${fatigue === "none" ? "free of the spirit’s fatigue" : "fatigued by the spirit"}`,
      ...[args.assistant, args.assistant2].map((sheet) => sheet && `${sheet.name} aids`),
      ...gone.map(({ name }) => `${name} leaves`),
      place && `the place is ${spelled(place)}`,
      healer !== undefined && `there is ${healer ? "a" : "no"} healer`,
    ]);
    if (!changes.length)
      refuse("Say what to change.", "Give damage, fatigue, assistant, dismiss, place or healer.");

    const rite = ctx.records.update(rites, {
      ...strained,
      assistants,
      place: place ?? before.place,
      healer: healer ?? before.healer,
    });
    requireRoom(rite);
    return announceStep(ctx, rite, () => ({
      headline: `The exorcism of ${rite.victim} is amended`,
      body: [`Now ${listed(changes)}.`],
    }));
  },
});
