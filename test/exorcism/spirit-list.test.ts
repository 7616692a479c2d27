import { expect, test } from "vitest";
import { GM, openTable } from "../support/table.ts";

const spiritsIn = ({ text }) => [...text.matchAll(/Shade (\w) /g)].map(([, letter]) => letter).join("");

test("the list of spirits opens with those that hold a victim, and pages through the rest", async () => {
  const t = openTable();
  for (const letter of "ABCDEFGHI") {
    const victim = `Child ${letter}`;
    await t.gm("/possession contact", {
      spirit: `Shade ${letter}`,
      preset: "quasit",
      victim,
      cha: 9,
      will: 0,
      stage: "full",
    });
    if (!"BI".includes(letter)) await t.gm("/possession end", { victim, overrule: true });
  }
  const first = await t.type(GM, "/possession show");
  expect(first.headline).toBe("The campaign has 9 spirits and 2 victims");
  expect([first, await t.press(GM, first, "Next")].map(spiritsIn)).toEqual(["BIACDE", "FGH"]);
});
