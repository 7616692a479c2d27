import { join } from "node:path";
import fc from "fast-check";
import { expect, it, onTestFinished, vi } from "vitest";
import { finishErasing } from "../../src/campaign-data/resume.ts";
import { savedRolls } from "../../src/records/saved-roll.ts";
import { ownWords, userName } from "../../src/text/personal.ts";
import { bold, mention, rich } from "../../src/text/rich.ts";
import { exported, plant, rollMany } from "../support/history.ts";
import { columnIn, ELSEWHERE, expectNoTrace, exportOf, importInto } from "../support/moving.ts";
import { randomPlayer, setScene, subjects } from "../support/random-play.ts";
import { scratchFolder } from "../support/scratch.ts";
import { ANN, BOB, GM, MIRA, openTable, SERVER } from "../support/table.ts";

const onDisk = () => openTable({ path: join(scratchFolder(), "t.db") });
const forget = async (t, user) => t.press(user, await t.type(user, "/campaign forget-me"), /Forget me/);
const summaries = async (t) => (await exported(t, GM)).entries.map(({ summary }) => summary);

it("erases nothing until it is confirmed, and tells nobody else", async () => {
  const t = openTable();
  await t.dice(7).act(ANN, "/roll", { dice: "d20 pray" });
  await t.type(ANN, "/campaign forget-me");
  expect(await summaries(t)).toEqual(["Ann rolls 7: pray"]);
  expect(await forget(t, ANN)).toMatchObject({ publicText: "", entry: undefined });
  expect(await summaries(t)).toEqual(["A former player rolls 7"]);
});

it("leaves no trace of their id, name or words on any server, in the file or in its log", async () => {
  const [t, bob] = [onDisk(), { ...BOB, name: "Bartholomew" }];
  await t.act(bob, "/character set", { ...MIRA, name: "Vex", level: 12, alignment: "neutral-evil" });
  await t.act(bob, "/character use", { name: "Vex" });
  await t.gm("/undo");
  await t.gm("/combat start", { foes: "4 skeletons" });
  await t.dice(20).act(bob, "/turn");
  await t.gm("/combat end");
  await t.act(bob, "/servants order", { order: "Bury the cheese" });
  await t.act(bob, "/servants order", { order: "Fetch my slippers" });
  await t.press(GM, await t.act(bob, "/roll", { dice: "d20 for my granny", secret: true }), /Reveal/);
  await t.gm("/campaign gm", { user: bob.id });
  await t.act({ ...bob, name: "Barty" }, "/relic saint", { name: "Odo", level: 9, faith: "Dawn" });
  await t.gm("/campaign gm", { user: GM.id });
  await importInto(t, await exportOf(t));
  const news = [mention("user", bob.id)];
  t.store.notices.add(t.store.campaigns.ofServer(SERVER)[0].id, plant(t, { body: news }), news);

  await forget(t, bob);
  expectNoTrace(t.path, [bob.id, "Bart", "cheese", "slippers", "granny"]);
  expect(await summaries(t)).toContain("Undone: A former player now plays Vex");
});

it("erases a mention of them from whatever anyone typed, and the deed of their urge", async () => {
  const [t, at] = [onDisk(), `<@${GM.id}>`];
  await t.dice(7).act(BOB, "/roll", { dice: `d20 # to hit ${at}` });
  await t.act(BOB, "/character set", { name: `Squire of <@!${GM.id}>` });
  await t.act(BOB, "/roll", { dice: "d6" });
  await t.gm("/combat start", { foes: `2 fans of ${at} (1 HD common)` });
  await t.gm("/possession contact", { spirit: "imp", victim: "Tam", cha: 9, will: 0, stage: "tainted" });
  await t.gm("/possession urge", { deed: `Hide the biscuits from ${at}` });
  await t.gm("/undo");

  await forget(t, GM);
  expectNoTrace(t.path, [GM.id, "biscuits"]);
  expect(await summaries(t)).toContain("Bob rolls 7: to hit a former player");
  expect((await t.type(BOB, "/character show", { name: "Squire of a former" })).tone).not.toBe("warning");
});

it("erases their label and notes from the rolls that others made with Again", async () => {
  const t = onDisk();
  const first = await t.dice(7, 2).act(ANN, "/roll", { dice: "d20 + d4 [biscuits] for my granny" });
  const second = await t.dice(8, 2).press(BOB, first, "Again");
  const third = await t.dice(9, 2).press(GM, second, "Again");
  await forget(t, BOB);
  expect((await summaries(t))[1]).toBe("A former player rolls 10: for my granny");

  await forget(t, ANN);
  expectNoTrace(t.path, [ANN.id, "biscuits", "granny"]);
  expect((await t.dice(5, 2).press(GM, third, "Again")).headline).toBe("Gwen rolls 7");
  expect((await t.type(GM, "/history verify")).text).toContain("4 entries match their seals");
});

it("passes their characters to the GM, and undo does not hand them back", async () => {
  const t = openTable();
  await t.act(ANN, "/character set", MIRA);
  await t.act(ANN, "/character set", { name: "Mira", level: 8 });
  await forget(t, ANN);
  await t.gm("/undo");
  const [mira] = t.state().character;
  expect(mira).toMatchObject({ name: "Mira", level: 7, current: false });
  expect(mira.player).toBeUndefined();
  await t.refused(ANN, "/turn", { as: "Mira" });
  await t.gm("/turn", { as: "Mira" });
});

it("keeps their dice, which still verify, and leaves other people's entries as they were", async () => {
  const t = onDisk();
  const namesake = { ...BOB, name: "Ann" };
  await Promise.all([rollMany(t, 1300), rollMany(t, 1300, namesake)]);
  const before = (await exported(t, GM)).entries;
  expect((await forget(t, ANN)).text).toContain("1,300 entries");
  const after = (await exported(t, GM)).entries;
  const theirs = ({ user }) => user === BOB.id;
  expect(after.filter(theirs)).toEqual(before.filter(theirs));
  expect(after.map(({ dice }) => dice)).toEqual(before.map(({ dice }) => dice));
  expect((await t.type(GM, "/history verify")).text).toContain("2,600 rolls verified");
  expectNoTrace(t.path, [ANN.id]);
});

it("has the file written anew at the next start, and only at that one", async () => {
  const t = onDisk();
  await rollMany(t, 300, BOB);
  await forget(t, BOB);
  // Every rewriting of the file raises this.
  const rewrites = () => columnIn(t.path, "pragma schema_version")[0];
  const before = rewrites();
  for (let starts = 0; starts < 2; starts++) {
    t.restart();
    await finishErasing(t.store);
    expect(rewrites()).toBe(before + 1);
  }
  expect(await summaries(t)).toHaveLength(300);
});

it("erases what quotes them while it is at work", async () => {
  const t = openTable();
  const secret = await t.act(ANN, "/roll", { dice: "d20 for my granny", secret: true });
  await rollMany(t, 1000);
  const { customId } = (await t.type(ANN, "/campaign forget-me")).buttons[0];
  const { reply } = await t.run(t.request(ANN, { kind: "button", customId }));
  expect((await t.press(GM, secret, /Reveal/)).text).toContain("granny");
  await reply;
  expect(JSON.stringify(await exportOf(t))).not.toMatch(/granny|Ann/);
});

it("does not hand the secrets to an administrator when the only GM is forgotten", async () => {
  const t = openTable({ gmIsSeated: false });
  await t.gm("/campaign gm", { user: BOB.id });
  await forget(t, BOB);
  await t.refused(GM, "/campaign export");
  expect((await t.type(ANN, "/campaign show")).text).toContain("GM: nobody");
  expect((await t.gm("/campaign gm", { user: ANN.id })).body).toHaveLength(1);
  expect(t.store.campaigns.ofServer(SERVER)[0].gms.users).toEqual([ANN.id]);
});

it("finds everyone, whatever commands they have used", () =>
  fc.assert(
    fc.asyncProperty(fc.gen(), subjects, async (g, subject) => {
      const t = onDisk();
      await setScene(t);
      const move = randomPlayer(t, g, subject);
      for (let moves = 0; moves < 80; moves++) await move();
      for (const user of [GM, ANN, BOB]) await forget(t, user);
      expectNoTrace(t.path, [GM.id, ANN.id, BOB.id, "Gwen", "Ann ", "Bob"]);
    }),
    { seed: 2027, numRuns: 10, unbiased: true, endOnFailure: true },
  ));

it("erases their name and words wherever these stand in a card, whoever made it", async () => {
  const t = openTable();
  await t.act(ANN, "/roll", { dice: "d6" });
  const summary = rich`The dice favour ${bold(userName(BOB))}${ownWords(BOB, " (for granny)")}, not ${userName(ANN)}`;
  plant(t, { summary });
  await forget(t, BOB);
  expect((await summaries(t)).at(-1)).toBe("The dice favour A former player, not Ann");
});

it("finds their id in entries of every size, however many others lie between them", async () => {
  const t = onDisk();
  await t.act(ANN, "/roll", { dice: "d6" });
  // The long entries fill several slices, and the short ones leave whole slices with no match.
  const lengths = [...Array(80).fill(5000), ...Array(600).fill(1), 200_000, 200_000, 200_000, 1];
  const named = [0, 26, 27, 79, 80, 679, 681, 683];
  t.store.atomically(() => {
    for (const [place, length] of lengths.entries()) {
      const summary = named.includes(place) ? rich`${place} for ${userName(BOB)}` : `${place}`;
      plant(t, { summary, body: ["x".repeat(length)] });
    }
  });
  await forget(t, BOB);
  expectNoTrace(t.path, [BOB.id, BOB.name]);
  expect((await summaries(t)).slice(1)).toEqual(
    lengths.map((_, place) => (named.includes(place) ? `${place} for A former player` : `${place}`)),
  );
});

it("reads only the campaigns that hold their id, and none for someone who never played", async () => {
  const t = onDisk();
  await rollMany(t, 600, ANN);
  await rollMany(t, 1, BOB, ELSEWHERE);
  const reads = vi.spyOn(t.store.history, "sliceMentioning");
  await forget(t, GM);
  expect(reads).not.toHaveBeenCalled();
  expect(columnIn(t.path, "pragma user_version")).toEqual([0]);
  await forget(t, BOB);
  const [{ id }] = t.store.campaigns.ofServer(ELSEWHERE.server);
  expect(new Set(reads.mock.calls.map(([, campaign]) => campaign))).toEqual(new Set([id]));
});

it("finds someone who never played, but whom others have named", async () => {
  const t = onDisk();
  await t.gm("/roll", { dice: `d20 # for <@${ANN.id}>` }, ELSEWHERE);
  await t.gm("/character set", { name: "Mira", player: ANN.id });
  await t.gm("/campaign gm", { user: ANN.id });
  await forget(t, ANN);
  expectNoTrace(t.path, [ANN.id]);
});

it("is finished at the next start if the bot stops half way", async () => {
  const t = onDisk();
  await t.act(ANN, "/character set", MIRA);
  await rollMany(t, 1000);
  // On a clock this fast, each slice has a commit of its own.
  let now = performance.now();
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 100));
  onTestFinished(() => clock.mockRestore());
  const { customId } = (await t.type(ANN, "/campaign forget-me")).buttons[0];
  const { reply } = await t.run(t.request(ANN, { kind: "button", customId }));
  const left = () => columnIn(t.path, `select count(*) from entries where user = '${ANN.id}'`)[0];
  while (left() > 1000) await new Promise(setImmediate);
  t.restart();
  await reply;
  expect(left()).toBeGreaterThan(0);
  await finishErasing(t.store);
  expectNoTrace(t.path, [ANN.id, "take 1"]);
});

it("deletes the rolls that they saved, also from undo and from the card of whoever removed one", async () => {
  const t = onDisk();
  await t.act(ANN, "/character set", MIRA);
  await t.act(ANN, "/character roll", { name: "mace", dice: "d20+8 for granny" });
  await t.act(ANN, "/character roll", { name: "sling", dice: "d20+5 for grandpa" });
  await t.gm("/character set", { name: "Mira", player: BOB.id });
  await t.act(BOB, "/character roll", { name: "staff", dice: "d6" });
  await t.act(BOB, "/character roll", { name: "sling" });
  await forget(t, ANN);
  expectNoTrace(t.path, [ANN.id, "granny", "grandpa"]);
  await t.gm("/undo");
  expect(t.records(savedRolls)).toMatchObject([{ name: "staff" }]);
});

it("deletes the whispers that they wrote or were sent", async () => {
  const t = onDisk();
  await t.act(ANN, "/character set", MIRA);
  await t.gm("/possession whisper", { victim: "Mira", text: "Foul the font" });
  await forget(t, GM);
  expectNoTrace(t.path, [GM.id, "Foul the font"]);
  expect((await t.type(ANN, "/clock show")).followUps).toEqual([]);
});

it("has the file written anew even if it held only the text of a question that they never answered", async () => {
  const t = onDisk();
  await t.refused(GM, "/combat start", {
    foes: `3 ${"very ".repeat(8)}odd things, 2 zombies, 4 skeletons, 2 ghouls`,
  });
  expect(columnIn(t.path, "select distinct user from button_data")).toEqual([GM.id]);
  await t.act(BOB, "/roll", { dice: "d6" });
  t.store.campaigns.setGms(t.store.campaigns.ofServer(SERVER)[0].id, { users: [BOB.id], roles: [] });
  await forget(t, GM);
  expectNoTrace(t.path, [GM.id, "odd things"]);
  expect(columnIn(t.path, "pragma user_version")).toEqual([1]);
});
