/** The button and the form that fill in what a rule found missing from a sheet. */

import { command } from "../../src/engine/command.ts";
import { integer, required } from "../../src/engine/options.ts";
import { form } from "../../src/engine/outcome.ts";
import type { Field } from "../../src/engine/protocol.ts";
import { capitalised, spelled } from "../../src/text/words.ts";
import { line, menu } from "../form-fields.ts";
import { ownCharacterOption } from "./acting.ts";
import { announceSheet, saveCharacter, sheetOptions } from "./set.ts";
import { fieldsIn, SHEET, type SheetField } from "./sheet.ts";

/** Discord's limit on a form. Any more are asked for when they are next needed. */
const MOST_FIELDS = 5;

const who = required(ownCharacterOption("Whose sheet"));

function fieldFor(name: SheetField): Field {
  const { noun, example } = SHEET[name];
  const { shape } = sheetOptions[name];
  const label = capitalised(noun);
  if (shape.type !== "choice") return line(name, label, String(example));
  return menu(
    name,
    label,
    Object.fromEntries(shape.choices.map((value) => [value, capitalised(spelled(value))])),
  );
}

export const ask = command({
  name: "ask",
  description: "Ask for the missing parts of a sheet",
  hidden: true,
  options: { who, gaps: required(integer("Which parts", { min: 1, max: Number.MAX_SAFE_INTEGER })) },
  run: (_ctx, args) =>
    form(
      `${args.who.name}’s sheet`,
      "character fill",
      fieldsIn(args.gaps).slice(0, MOST_FIELDS).map(fieldFor),
    ),
});

export const fill = command({
  name: "fill",
  description: "Fill in parts of a sheet",
  hidden: true,
  recordedAs: "character set",
  options: { who, ...sheetOptions },
  run: (ctx, { who: { name }, ...changes }) => announceSheet(saveCharacter(ctx, { name, ...changes })),
});
