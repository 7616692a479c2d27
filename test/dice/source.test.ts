import { expect, test } from "vitest";
import { hashOfKey, RecordedDice, seededDraw } from "../../src/dice/source.ts";

const KEY = Buffer.from(Array.from({ length: 32 }, (_, byte) => byte));
const ID = "1300000000000000000";

test("the scheme gives the answers that docs/dice.md publishes", () => {
  const draw = seededDraw(KEY, ID);
  expect(hashOfKey(KEY)).toBe("630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd");
  expect([20, 20, 12, 6, 100].map((sides) => draw(sides))).toEqual([19, 6, 3, 5, 5]);
});

test("an entered die draws nothing", () => {
  const dice = new RecordedDice(seededDraw(KEY, ID));
  expect(dice.roll(20, "check", 7)).toEqual({ sides: 20, value: 7, purpose: "check", entered: true });
  expect(dice.roll(20, "check").value).toBe(seededDraw(KEY, ID)(20));
});
