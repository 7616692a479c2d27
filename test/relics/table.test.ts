import { expect, test } from "vitest";
import { ANN, openTable } from "../support/table.ts";

const tableFor = async (level) => (await openTable().type(ANN, "/relic table", { level })).text;

test.each([
  [1, 5, "no relics"],
  [6, 10, "1 relic"],
  [11, 15, "2 relics"],
  [16, 19, "3 relics"],
  [20, 40, "5 relics"],
])("a body of level %i to %i gives %s", async (low, high, count) => {
  for (const level of [low, high]) expect(await tableFor(level)).toContain(`saint gives ${count}\n`);
});

test.each([
  [1, 2, 1, 10, "3,000"],
  [3, 4, 1, 20, "5,000"],
  [5, 6, 1, 30, "7,000"],
  [7, 8, 2, 20, "10,000"],
  [9, 10, 2, 30, "15,000"],
  [11, 12, 2, 30, "20,000"],
  [13, 14, 3, 30, "30,000"],
  [15, 16, 3, 40, "50,000"],
  [17, 18, 3, 50, "75,000"],
  [19, 19, 4, 40, "150,000"],
  [20, 40, 4, 50, "250,000"],
])(
  "levels %i to %i hold a level %i spell %i times, or powers worth %s gp",
  async (low, high, spell, uses, gp) => {
    for (const level of [low, high]) {
      const text = await tableFor(level);
      expect(text).toContain(
        `${uses} charges of a level ${spell} spell, at caster level ${level}; AC 10, ${level} hp, hardness 5, break DC 20`,
      );
      expect(text).toContain(`Wondrous: up to ${gp} gp`);
    }
  },
);

test.each([
  [1, 7, 1],
  [8, 11, 2],
  [12, 15, 3],
  [16, 19, 4],
  [20, 23, 5],
  [40, 40, 10],
])("levels %i to %i add %i caster levels, or ten times as many charges", async (low, high, boost) => {
  for (const level of [low, high]) {
    expect(await tableFor(level)).toContain(`Caster level: up to +${boost}\nCharges: +${10 * boost},`);
  }
});

test.each([
  [1, 4, 1],
  [5, 8, 2],
  [9, 12, 3],
  [13, 16, 4],
  [17, 20, 5],
  [21, 24, 6],
])("levels %i to %i power +%i, or as many thousand XP", async (low, high, bonus) => {
  for (const level of [low, high]) {
    const text = await tableFor(level);
    expect(text).toContain(`Enhancement: +${bonus} `);
    expect(text).toContain(`Spell XP: ${bonus},000\n`);
  }
});

test.each([
  [1, 4, 0],
  [5, 9, 1],
  [10, 14, 2],
  [15, 19, 3],
  [20, 24, 4],
])("levels %i to %i give %i in wishes, hardness and resistance to dispelling", async (low, high, fifth) => {
  for (const level of [low, high]) {
    const text = await tableFor(level);
    expect(text).toContain(`or +${fifth} if wishes`);
    expect(text).toContain(`hardness +${fifth}, hit points +${2 * level}\n`);
    expect(text).toContain(`Ring or wondrous item: +${fifth} caster level`);
  }
});
