import { expect, test } from "vitest";
import { ANN, GM } from "../support/table.ts";
import { attempt, beforeFolk, FOLK } from "./mission.ts";

const DRUID = { attitude: "friendly", "druid-levels": 2, wis: 14 };
const PALADIN = { attitude: "friendly", "paladin-levels": 2, cha: 16 };

test("the rival acolyte converts at 41 against 41, and is changed by it", async () => {
  const t = await beforeFolk({ alignment: "chaotic-good", "cleric-levels": 1 }, { level: 10, diplomacy: 15 });
  const heard = await attempt(t, 16, { hours: 11 });
  expect(heard.result).toMatchObject({ total: 41, dc: 41, converted: 1 });
  expect(heard.publicText).toContain("30 indifferent + 10 opposed alignment + 1 cleric = 41");
  expect(heard.publicText).toContain("alignment is now neutral good");
  expect(heard.publicText).toContain("old god grants them no more spells");
  expect((await t.press(ANN, heard, /Flock/)).text).toContain("Folk: 1 convert, helpful, now neutral good");
});

test("it is the god's alignment that is opposed, where that is set", async () => {
  const t = await beforeFolk({ alignment: "chaotic-good" }, { "god-alignment": "neutral-good" });
  const heard = await attempt(t, 12);
  expect(heard.result.dc).toBe(30);
  expect(heard.text).not.toContain("alignment is now");
});

test("the GM is asked at once for a druid's Wisdom and a paladin's Charisma", async () => {
  const t = await beforeFolk();
  const heard = await t.refused(GM, "/convert audience", {
    name: "Folk",
    "druid-levels": 1,
    "paladin-levels": 1,
  });
  expect(heard.text).toContain("wis:16 cha:16");
});

test("without the house rules, any god's priest can convert a druid or a paladin", async () => {
  const sheet = { alignment: "neutral-good" };
  expect((await attempt(await beforeFolk(DRUID, sheet), 6)).result).toMatchObject({ dc: 24, converted: 1 });
  const paladin = await attempt(await beforeFolk(PALADIN, sheet), 7);
  expect(paladin.result).toMatchObject({ dc: 25, converted: 1 });
  expect(paladin.text).toContain("safe only with a lawful good god");
});

test.each([
  ["druids-need-nature-god", DRUID, { "nature-god": true }],
  ["druids-need-nature-god", DRUID, { class: "druid" }],
  ["paladins-need-lawful-good", PALADIN, { "god-alignment": "lawful-good" }],
])("%s stops an attempt on %o until the sheet has %o", async (rule, audience, sheet) => {
  const t = await beforeFolk(audience, { alignment: "neutral-good" });
  await t.gm("/campaign rule", { name: rule, on: true });
  expect((await t.refused(ANN, "/convert attempt", { ...FOLK, hours: 1 })).text).toContain(rule);
  await t.act(ANN, "/character set", { name: "Mira", ...sheet });
  expect((await attempt(t, 10)).result.converted).toBe(1);
});

test("the GM can overrule a house rule", async () => {
  const t = await beforeFolk(DRUID);
  await t.gm("/campaign rule", { name: "druids-need-nature-god", on: true });
  const stopped = await t.refused(GM, "/convert attempt", { ...FOLK, as: "Mira", hours: 1 });
  expect((await t.dice(10).press(GM, stopped, /Overrule/)).result.converted).toBe(1);
});
