import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { describe, expect, it, onTestFinished } from "vitest";
import { serveBot } from "../support/discord/bot.ts";
import { playerNumber, serverNumber } from "../support/discord/payloads.ts";
import { scratchFolder } from "../support/scratch.ts";
import { ANN } from "../support/table.ts";

const rolls = (discord, count, dice = "d20") =>
  Array.from({ length: count }, (_, n) =>
    discord.type(playerNumber(n), "/roll", { dice }, serverNumber(n % 5)),
  );

async function lockedBot() {
  const path = join(scratchFolder(), "bot.db");
  const bot = await serveBot({ path });
  const other = new Sqlite(path).exec("begin immediate");
  onTestFinished(() => void other.close());
  return { ...bot, unlock: () => other.exec("commit") };
}

describe("a database that another program has locked", () => {
  it("is waited for, while the process goes on answering what needs no database", async () => {
    const { discord, unlock } = await lockedBot();
    const [roll] = rolls(discord, 1);
    await discord.type(
      ANN,
      "/roll",
      { dice: "d20" },
      { server: null, channel: "800000000000000007", type: 1 },
    );
    unlock();
    expect((await roll).text).toContain("Player 0 rolls");
  });

  it("is named to everyone before Discord stops waiting, and play goes on once it is free", async () => {
    const { discord, unlock, entries } = await lockedBot();
    for (const reply of await Promise.all(rolls(discord, 30))) {
      expect(reply).toMatchObject({ private: true, text: expect.stringContaining("has locked") });
    }
    unlock();
    await Promise.all(rolls(discord, 1));
    expect(entries()).toHaveLength(1);
  });
});

describe("a full disk", () => {
  it("is named, keeps just the rolls that were shown, and is forgotten once there is room", async () => {
    const { discord, sqlite, entries } = await serveBot({ path: join(scratchFolder(), "bot.db") });
    const shown = await Promise.all(rolls(discord, 5));
    sqlite.pragma(`max_page_count = ${sqlite.pragma("page_count", { simple: true }) + 3}`);
    const replies = await Promise.all(rolls(discord, 60, "50d6"));

    const refused = replies.filter((reply) => reply.private);
    expect(refused.length).toBeGreaterThan(0);
    for (const { text } of refused) expect(text).toContain("disk is full, so nothing was rolled or changed");
    shown.push(...replies.filter((reply) => !reply.private));
    expect(entries().map(({ id }) => id)).toEqual(shown.map(({ conversation }) => conversation.payload.id));

    sqlite.pragma("max_page_count = 100000");
    expect((await Promise.all(rolls(discord, 60, "50d6"))).filter((reply) => reply.private)).toEqual([]);
    expect(sqlite.pragma("integrity_check", { simple: true })).toBe("ok");
  });
});
