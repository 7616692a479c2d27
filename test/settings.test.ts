import { readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readSettings } from "../src/host/settings.ts";
import { packageFile } from "../src/package-root.ts";
import { scratchFolder } from "./support/scratch.ts";

function settingsFrom(content, environment = {}, name = ".env") {
  const folder = scratchFolder();
  writeFileSync(join(folder, name), content);
  return readSettings(environment, folder);
}

describe("settings", () => {
  it.each([
    "DISCORD_TOKEN=a.b.c",
    "\ufeffDISCORD_TOKEN=a.b.c\r\nLOG_LEVEL=info\r\n",
    '  DISCORD_TOKEN = "a.b.c"  \n',
    "DISCORD_TOKEN='a.b.c' # the bot's\n",
    "DISCORD_TOKEN=“a.b.c”\n",
    "DISCORD_TOKEN=Bot a.b.c\n",
    "export DISCORD_TOKEN=a.b.c\u00a0\n",
    "my bot\n\n  # a note\nDISCORD_TOKEN=\nDISCORD_TOKEN=a.b.c\n",
  ])("find the token in %j", (content) => {
    expect(settingsFrom(content).token).toBe("a.b.c");
  });

  it("prefer the environment, unless it is empty", () => {
    expect(settingsFrom("DISCORD_TOKEN=a.b.c", { DISCORD_TOKEN: '"d.e.f" ' }).token).toBe("d.e.f");
    expect(settingsFrom("DISCORD_TOKEN=a.b.c", { DISCORD_TOKEN: "" }).token).toBe("a.b.c");
  });

  it("are the defaults in an untouched copy of the example, wherever it is", () => {
    const example = readFileSync(packageFile(".env.example"));
    expect(settingsFrom(example)).toEqual(settingsFrom(""));
    expect(settingsFrom(example)).toMatchObject({ token: undefined, apiUrl: "https://discord.com/api" });
  });

  it("read a home folder, a level in capitals and an address with its version", () => {
    expect(
      settingsFrom("DATABASE_PATH=~/game.db\nLOG_LEVEL=WARN\nDISCORD_API_URL=http://127.0.0.1:1/api/v10/"),
    ).toMatchObject({
      databasePath: join(homedir(), "game.db"),
      logLevel: "warn",
      apiUrl: "http://127.0.0.1:1/api",
    });
  });

  it("name what is wrong with a file or a value", () => {
    expect(() => settingsFrom(Buffer.from("\ufeffDISCORD_TOKEN=a.b.c", "utf16le"))).toThrow(
      "Save it again as UTF-8",
    );
    expect(() => settingsFrom("DISCORD_TOKEN=a.b.c", {}, ".env.txt")).toThrow("Rename it to .env");
    expect(() => settingsFrom("LOG_LEVEL=loud")).toThrow("LOG_LEVEL cannot be “loud”");
    expect(() => settingsFrom("DISCORD_API_URL=localhost:80")).toThrow("DISCORD_API_URL is not an address");
    expect(() => settingsFrom('DATABASE_PATH="C:\\new\\game.db"')).toThrow("Remove the quotes");
  });
});
