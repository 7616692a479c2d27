import { expect, test } from "vitest";
import { complete } from "../../src/terminal/complete.ts";
import { openSample } from "../support/practice.ts";

test.each([
  ["/cha", ["/character "], "/cha"],
  ["CLO", ["/clock "], "CLO"],
  ["pla", ["player ", "player2 "], "pla"],
  ["gm /und", ["/undo "], "/und"],
  ["/clock ", ["show ", "advance "], ""],
  ["/character se", ["set "], "se"],
  ["/character show ", ["name:"], ""],
  ["/character set ", ["name:"], ""],
  ["/campaign rule real-dice ", ["on:"], ""],
  ["/turn sk", ["Skeletons (12)"], "sk"],
  ["/character set Old Tom lev", ["level:"], "lev"],
  ["/character set Tom class:p", ["paladin"], "p"],
  ["/character set Tom secret:", ["true", "false"], ""],
  ["/character set Tom player:@g", ["gm"], "@g"],
  ["/character show name:mi", ["Mira"], "mi"],
  ["/character show osr", ["Osric"], "osr"],
  ["/campaign rule name:real-dice ", ["on:"], ""],
  ["/help topic:/clock a", ["clock advance"], "/clock a"],
  ["/undo ", [], ""],
  ["/nonsense x", [], "/nonsense x"],
])("Tab after “%s” offers %j", async (line, candidates, replaced) => {
  expect(await complete(line, await openSample())).toEqual([candidates, replaced]);
});

test("names are those that the line's own seat may use", async () => {
  const session = await openSample();
  expect((await complete("/character use name:", session))[0]).toEqual(["Mira"]);
  expect((await complete("player2 /character use name:", session))[0]).toEqual(["Osric"]);
});

test("a name that would be read as an option is completed in quotes", async () => {
  const session = await openSample();
  await session.send(session.read('/character set "Tom name:x"'), session.seat);
  expect((await complete("/character show name:To", session))[0]).toEqual(['"Tom name:x"']);
});
