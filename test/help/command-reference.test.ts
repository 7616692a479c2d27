import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { commands } from "../../commands/index.ts";
import { commandReference, REFERENCE_PATH } from "../../scripts/command-reference.ts";

test("the command reference matches the declarations", () => {
  const written = readFileSync(REFERENCE_PATH, "utf8").replaceAll("\r\n", "\n");
  expect(written, `${REFERENCE_PATH} is stale: run \`npm run docs\``).toBe(commandReference(commands));
});
