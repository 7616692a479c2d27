import { expect, test } from "vitest";
import { ANN, BOB, GM, MIRA, openTable } from "../support/table.ts";

test("a roll is read out with its label, its working and its key", async () => {
  const heard = await openTable().dice(13).act(ANN, "/roll", { dice: "1D20\u00a0+\u200b 4 drive them back" });
  expect(heard.publicText).toMatch(
    /^Ann rolls 17: drive them back\nd20 \(13\) \+ 4 = 17\nDice key [\da-f]{16}$/,
  );
  expect(heard.result).toEqual({ total: 17, notation: "d20 + 4", label: "drive them back" });
});

test.each([
  ["4d6kh3", [1, 6, 4, 3], 13],
  ["4d6dl1", [2, 2, 5, 6], 13],
  ["2d20kl1", [17, 4], 4],
  ["3d6!", [6, 2, 3, 6, 1], 18],
  ["1d6r1", [1, 1, 4], 4],
  ["d6ro1", [1, 1], 1],
  ["d6r1!", [1, 6, 1, 3], 9],
  ["(1d4+1)*2", [3], 8],
  ["1+d4*2", [3], 7],
  ["3d6/2", [1, 2, 4], 3],
  ["(d4-6)/2", [1], -3],
  ["d6/2*2", [5], 4],
])("%s on %j comes to %i", async (dice, faces, total) => {
  const heard = await openTable()
    .dice(...faces)
    .act(ANN, "/roll", { dice });
  expect(heard.result.total).toBe(total);
});

test("dice that do not count are struck out", async () => {
  const { body } = await openTable().dice(6, 1, 3).act(ANN, "/roll", { dice: "2d6!kh2" });
  const struck = { style: "strike", text: "1" };
  expect(body).toEqual([["2d6!kh2 (6!, 3, ", struck, ") = ", { style: "bold", text: "9" }]]);
});

test("bad notation is refused with the way to put it right", async () => {
  const table = openTable();
  expect((await table.refused(ANN, "/roll", { dice: "1d20 foo +5" })).text).toMatch(/“foo \+5”.*after a #/s);
  const nested = `${"(".repeat(200)}d6${")".repeat(200)}`;
  expect((await table.refused(ANN, "/roll", { dice: nested })).text).toMatch("at most 200 characters");
});

test("a player's roll is filed under their character", async () => {
  const table = openTable();
  await table.act(ANN, "/character set", MIRA);
  expect((await table.act(ANN, "/roll", { dice: "d20" })).entry.character).toBe("Mira");
});

test("a secret roll is revealed by its roller, once, and nobody else", async () => {
  const table = openTable();
  const secret = await table.dice(9).act(ANN, "/roll", { dice: "d20 pickpocket", secret: true });
  expect(secret.publicText).toBe("");
  expect((await table.press(BOB, secret, "Reveal")).text).toMatch("Only the GM");

  expect((await table.press(ANN, secret, "Reveal")).publicText).toMatch(
    "Ann rolls 9: pickpocket\nd20 (9) = 9",
  );
  expect(await table.press(ANN, secret, "Reveal")).toMatchObject({ private: true, entry: undefined });
});

test("the GM reveals a player's roll from the history, and it then verifies for everyone", async () => {
  const table = openTable();
  await table.act(ANN, "/roll", { dice: "2d20", secret: true });
  await table.press(GM, await table.type(GM, "/history show"), "Reveal Ann rolls");
  expect((await table.type(BOB, "/history verify")).headline).toMatch("1 roll verified: 2 dice");
});
