import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { openStandIn, runCli } from "../support/discord/bot.ts";
import { settingsFor } from "../support/discord/process.ts";
import { ELSEWHERE, expectNoTrace } from "../support/moving.ts";
import { scratchFolder } from "../support/scratch.ts";
import { ANN, BOB, MIRA, openTable, SERVER } from "../support/table.ts";

const LEFT = ELSEWHERE.server;

/** Two servers and a practice table, whose database stays open as a running bot's would. */
async function host() {
  const [discord, folder] = [await openStandIn(), scratchFolder()];
  const t = openTable({ path: join(folder, "bot.db") });
  await t.act(ANN, "/character set", MIRA);
  await t.act(BOB, "/character set", { name: "Osric" }, ELSEWHERE);
  await t.act(ANN, "/roll", { dice: "d6" }, { server: "practice" });
  discord.joined = [...Array.from({ length: 450 }, (_, n) => String(10n ** 17n + BigInt(n))), SERVER];
  async function sexton(...args) {
    const launched = runCli(args, folder, settingsFor(discord));
    return { code: await launched.exitCode, output: launched.output };
  }
  return { discord, t, sexton };
}

const failure = (cause) => ({ code: 1, output: expect.stringContaining(cause) });

describe("sexton servers", () => {
  it("lists those that the bot has left, and deletes nothing", async () => {
    const { t, sexton } = await host();
    const { output } = await sexton("servers");
    expect(output).toContain("records of 2 servers, and has left 1");
    expect(output).toMatch(new RegExp(`${LEFT} +1 +2027-01-01`));
    expect(t.state(LEFT).character).toHaveLength(1);
  });

  it("removes one that it has left, and none if it is still in any that are named", async () => {
    const { t, sexton } = await host();
    expect(await sexton("servers", "remove", LEFT, SERVER)).toEqual(failure(`still in ${SERVER}`));
    expect(await sexton("servers", "remove", LEFT, "practice")).toEqual(failure("no records of practice"));
    expect(t.state(LEFT).character).toHaveLength(1);
    expect((await sexton("servers", "remove", LEFT)).code).toBe(0);
    expect(t.state().character).toHaveLength(1);
    expectNoTrace(t.path, ["Osric", LEFT]);
  });

  it("does not take a server that is missing from Discord's list for one that it has left", async () => {
    const { discord, sexton } = await host();
    discord.failNext("servers", { status: 200, json: [] });
    expect(await sexton("servers", "remove", SERVER)).toEqual(failure("still in"));
  });

  it.each([
    ["the list fails", "servers", { status: 503 }],
    ["the list is not one", "servers", { status: 200, bytes: "<html>" }],
    ["the server is in an outage", "server", { status: 500 }],
    ["a proxy knows no such address", "server", { status: 404, json: { code: 0, message: "Not Found" } }],
  ])("removes nothing when %s", async (_when, route, fault) => {
    const { discord, t, sexton } = await host();
    discord.failNext(route, fault, 10);
    expect(await sexton("servers", "remove", LEFT)).toEqual(failure("could not learn from Discord"));
    expect(t.state(LEFT).character).toHaveLength(1);
  });
});

describe("sexton forget", () => {
  it("erases the user with that id", async () => {
    const { t, sexton } = await host();
    expect(await sexton("forget", "Ann")).toEqual(failure("Discord id"));
    expect((await sexton("forget", ANN.id)).output).toContain("2 entries");
    expectNoTrace(t.path, [ANN.id, "Ann"]);
  });
});
