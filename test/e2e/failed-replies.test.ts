import { describe, expect, it } from "vitest";
import { serveBot } from "../support/discord/bot.ts";
import { refusal } from "../support/discord/conversation.ts";
import { PLACES, TOKEN } from "../support/discord/payloads.ts";
import { until } from "../support/discord/process.ts";
import { ANN, GM } from "../support/table.ts";
import { discreet, trial } from "../support/trials.ts";

const D20 = { dice: "d20 straggler" };
const dropped = { instead: (response) => response.destroy() };
const answers = (bot) => bot.output.split('"Answered"').length - 1;
const settled = (bot, count = 1) => until(() => answers(bot) >= count);

describe("a reply that needs a second try", () => {
  it.each([
    ["lands, but is answered 502", { status: 502, lands: true }],
    ["lands, but loses its connection", { ...dropped, lands: true }],
    ["lands, but is never answered", { instead: () => {}, lands: true }],
    ["is answered 500", { status: 500 }],
    ["loses its connection", dropped],
    ["is rate limited", { status: 429, json: { retry_after: 0.01 } }],
  ])("is rolled once and shown once when it %s", async (_how, fault) => {
    const bot = await serveBot();
    bot.discord.failNext("callback", fault);
    const roll = bot.discord.send(ANN, "/roll", D20);
    await settled(bot);
    expect([roll.messages.length, bot.discord.posts.length, bot.entries().length]).toEqual([1, 0, 1]);
    expect(bot.output).not.toContain('"warn"');
  });
});

describe("a reply that fails", () => {
  it.each([
    ["it came too late", refusal(404, 10062), 1],
    ["something else answered first", refusal(400, 40060), 1],
    ["Discord is down", { status: 503 }, 8],
  ])("sends a public result to the channel, once, when %s", async (_why, fault, times) => {
    const bot = await serveBot();
    bot.discord.failNext("callback", fault, times);
    bot.discord.failNext("channel", { status: 502, lands: true });
    bot.discord.send(ANN, "/roll", D20, PLACES.thread);
    await settled(bot);
    expect(bot.discord.posts).toMatchObject([
      { text: expect.stringMatching(`<@${ANN.id}>[^]*straggler`), place: { channel: PLACES.thread.channel } },
    ]);
    expect(bot.entries()).toHaveLength(1);
  });

  it("keeps a private result in the history, and posts neither it nor a refusal", async () => {
    const bot = await serveBot();
    bot.discord.send(GM, "/roll", { ...D20, secret: true }).expired = true;
    bot.discord.send(GM, "/roll", { dice: "d0" }).expired = true;
    await settled(bot, 2);
    expect(bot.discord.posts).toEqual([]);
    expect(bot.entries()).toMatchObject([{ secret: 1, gm_copy: expect.stringContaining("straggler") }]);
  });

  it("posts only the players' copy of a result that was answered privately", async () => {
    const bot = await serveBot({ more: [discreet] });
    bot.discord.send(GM, "/discreet").expired = true;
    await settled(bot);
    expect(bot.discord.posts.map(({ text }) => text)).toEqual([expect.stringContaining("The players copy")]);
  });

  it("sends a follow-up to the channel if the interaction's token has expired", async () => {
    const bot = await serveBot({ more: [discreet] });
    bot.discord.failNext("webhook", refusal(401, 50027));
    const { messages } = bot.discord.send(GM, "/discreet");
    await settled(bot);
    expect(messages).toMatchObject([{ private: true, text: expect.stringContaining("The gm copy") }]);
    expect(bot.discord.posts).toMatchObject([{ text: expect.stringContaining("The players copy") }]);
  });

  it("tells the asker whether it counted, when Discord refuses the card itself", async () => {
    const { discord } = await serveBot();
    discord.failNext("callback", refusal(400, 200000));
    discord.failNext("channel", refusal(403, 50013));
    expect(await discord.type(ANN, "/roll", D20)).toMatchObject({
      private: true,
      text: expect.stringContaining("That counted"),
    });
    discord.failNext("callback", refusal(400, 50035));
    expect((await discord.type(ANN, "/turn")).text).toContain("No dice were rolled");
  });

  it("logs its code, but no token and nothing that was typed", async () => {
    const bot = await serveBot({ more: [discreet] });
    bot.discord.failNext("webhook", refusal(404, 10015));
    bot.discord.failNext("channel", refusal(403, 50013), 2);
    bot.discord.send(GM, "/discreet");
    bot.discord.send(ANN, "/roll", D20).expired = true;
    await settled(bot, 2);
    for (const code of [10015, 10062, 50013]) expect(bot.output).toContain(`"code":${code}`);
    expect(bot.output).not.toMatch(new RegExp(`${TOKEN}|interaction-token|straggler|players copy|Ann`));
  });
});

describe("a handler that throws", () => {
  const faulty = trial("faulty", (ctx) => {
    ctx.dice.roll(6, "roll");
    throw new Error("The button “a secret name” is broken");
  });

  it("is answered privately, changes nothing, and is logged without the users' text", async () => {
    const bot = await serveBot({ more: [faulty] });
    const reply = await bot.discord.type(ANN, "/faulty");
    expect(reply).toMatchObject({
      private: true,
      text: expect.stringContaining("nothing was rolled or changed"),
    });
    expect(bot.entries()).toEqual([]);
    expect(bot.output).toContain("The button “…” is broken");
    expect(bot.output).not.toContain("a secret name");
  });

  it.each([
    [404, 10062],
    [400, 40060],
    [404, 10008],
    [401, 50027],
    [500, 0],
  ])("leaves the bot serving when its apology is answered %i (%i)", async (status, code) => {
    const bot = await serveBot({ more: [faulty] });
    bot.discord.failNext("callback", refusal(status, code), status === 500 ? 4 : 1);
    bot.discord.send(ANN, "/faulty");
    await settled(bot);
    expect((await bot.discord.type(ANN, "/roll", D20)).text).toContain("Ann rolls");
    expect(bot.discord.posts).toEqual([]);
  });
});

describe("an interaction delivered twice", () => {
  it("is acted on and answered once, whether it was accepted or refused", async () => {
    const bot = await serveBot();
    const sent = [bot.discord.send(ANN, "/roll", D20), bot.discord.send(ANN, "/roll", { dice: "d0" })];
    for (const conversation of sent) bot.discord.deliver(conversation);
    await bot.discord.type(ANN, "/roll", D20);
    await bot.stop();
    expect([answers(bot), bot.entries().length, bot.discord.posts.length]).toEqual([3, 2, 0]);
  });
});
