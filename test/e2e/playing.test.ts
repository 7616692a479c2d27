import { describe, expect, it } from "vitest";
import { serveBot } from "../support/discord/bot.ts";
import { PLACES, serverNumber } from "../support/discord/payloads.ts";
import { until } from "../support/discord/process.ts";
import { ANN, BOB, GM, MIRA } from "../support/table.ts";
import { pages } from "../support/trials.ts";

describe("through the discord.js client", () => {
  it.each(Object.keys(PLACES))(
    "a command, a form, a button and autocomplete all work in a %s",
    async (name) => {
      const { discord, entries } = await serveBot();
      const place = PLACES[name];
      await discord.type(GM, "/combat start", { foes: "6 skeletons, 4 zombies" }, place);
      const offered = await discord.complete(ANN, "/turn", "target", { target: "zom" }, place);
      expect(offered).toEqual([{ name: expect.stringMatching(/zombies/i), value: expect.any(String) }]);

      const form = await discord.type(ANN, "/turn", {}, place);
      const asked = await discord.submit(ANN, form, {
        name: "Mira",
        level: 7,
        wis: 16,
        cha: 16,
        calling: "cleric",
      });
      const result = await discord.press(ANN, asked, /skeleton/i);

      expect(result).toMatchObject({ private: false, text: expect.stringMatching(/Mira[\s\S]*d20/) });
      expect(entries().at(-1)).toMatchObject({ command: "turn", channel: place.channel, user_name: "Ann" });
    },
  );

  it("a thread plays its parent's campaign, and a channel does not play its category's", async () => {
    const { discord } = await serveBot();
    await discord.type(GM, "/campaign create", { name: "Ravenmoor" }, PLACES["forum post"]);
    await discord.type(GM, "/campaign link", { campaign: "Ravenmoor" });
    await discord.type(
      GM,
      "/campaign link",
      { campaign: "Ravenmoor" },
      { channel: PLACES.text.parent, type: 0 },
    );
    const roll = async (place) => (await discord.type(ANN, "/roll", { dice: "d20" }, place)).text;

    expect(await roll(PLACES.thread)).toContain("Ravenmoor");
    expect(await roll(PLACES["voice chat"])).toContain("Main campaign");
  });

  it("a private thread's rolls are not in its parent's history", async () => {
    const { discord } = await serveBot();
    await discord.type(ANN, "/roll", { dice: "d20 whisper" }, PLACES["private thread"]);
    const exported = async (place) =>
      String((await discord.type(ANN, "/history export", { format: "json" }, place)).files[0].data);

    expect(await exported(PLACES["private thread"])).toContain("whisper");
    expect(await exported(PLACES.text)).not.toContain("whisper");
  });

  it("a direct message is told where Sexton works", async () => {
    const { discord, entries } = await serveBot();
    const reply = await discord.type(
      ANN,
      "/roll",
      { dice: "d20" },
      { server: null, channel: "800000000000000007", type: 1 },
    );
    expect(reply).toMatchObject({ private: true, text: expect.stringContaining("in a server") });
    expect(entries()).toEqual([]);
  });

  it("every shard is served, with no intents", async () => {
    const { discord } = await serveBot({ shards: 3, servers: 30 });
    for (const n of [0, 1, 2]) {
      expect((await discord.type(ANN, "/roll", { dice: "d20" }, serverNumber(n))).text).toContain(
        "Ann rolls",
      );
    }
    expect(discord.gateway.logins.map(({ intents }) => intents)).toEqual([0, 0, 0]);
  });

  it("a secret roll is private", async () => {
    const { discord } = await serveBot();
    expect((await discord.type(ANN, "/roll", { dice: "d20", secret: true })).private).toBe(true);
  });

  it("a page turns in place, but never turns a public message into a private one", async () => {
    const { discord } = await serveBot({ more: [pages] });
    const mine = await discord.type(ANN, "/pages");
    expect(await discord.press(ANN, mine, "Next")).toMatchObject({ id: mine.id, text: "**Page two**" });

    const everyones = await discord.type(ANN, "/pages", { open: true });
    const turned = await discord.press(ANN, everyones, "Next");
    expect(turned).toMatchObject({ private: true, text: "**Page two**" });
    expect(turned.id).not.toBe(everyones.id);
  });

  it("a name that is markup pings nobody and shows as typed", async () => {
    const { discord } = await serveBot();
    const reply = await discord.type({ ...BOB, name: "@everyone" }, "/roll", {
      dice: "d1 # <@&1> [a](b) `x`",
    });
    expect(reply.text).toContain("**\\@everyone rolls 1: \\<@&1> [a]\\(b) \\`x\\`**");
    expect(reply.body.allowed_mentions).toEqual({ parse: [] });
  });

  it("autocomplete's label, its value and part of a name all mean the same, and other text is refused", async () => {
    const { discord } = await serveBot();
    await discord.type(ANN, "/character set", MIRA);
    const [{ name: label, value }] = await discord.complete(ANN, "/character show", "name");
    for (const name of [label, value, "mi"]) {
      expect((await discord.type(ANN, "/character show", { name })).text).toMatch(/^\*\*Mira/);
    }
    for (const name of ["%", "_", "'\"", "*999"]) {
      expect(await discord.complete(ANN, "/character show", "name", { name })).toEqual([]);
      const refusal = await discord.type(ANN, "/character show", { name });
      expect(refusal.private).toBe(true);
      expect(refusal.text).not.toMatch(/^\*\*Mira|went wrong/);
    }
  });

  it("a server's records outlive an outage and the bot's removal", async () => {
    const { discord } = await serveBot();
    const place = serverNumber(0);
    await discord.type(ANN, "/character set", MIRA, place);
    discord.gateway.dispatch("GUILD_DELETE", { id: place.server, unavailable: true });
    discord.gateway.dispatch("GUILD_DELETE", { id: place.server });
    const shown = discord.send(ANN, "/character show", {}, place);
    await until(() => shown.messages.length);
    expect(shown.messages[0].text).toMatch(/^\*\*Mira/);
  });
});
