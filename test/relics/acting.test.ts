import { expect, test } from "vitest";
import { withRelics } from "../support/relics.ts";
import { GM } from "../support/table.ts";

test.each([
  ["/relic use", { name: "rib" }],
  ["/relic pay", { relic: "rib", xp: 100 }],
  ["/relic incorporate", { relic: "rib" }],
  ["/relic basis", { relic: "rib", boon: "durations" }],
])("%s takes as, which must name the holder", async (line, options) => {
  const t = await withRelics();
  expect((await t.refused(GM, line, { ...options, as: "Vex" })).headline).toMatch(/^Vex does not have /);
  expect((await t.type(GM, line, { ...options, as: "Mira" })).text).not.toMatch(/does not have|no option/);
});
