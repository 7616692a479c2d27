import { execFileSync } from "node:child_process";

/** Runs once before the tests, some of which start the built command line. */
export function setup() {
  execFileSync(process.execPath, ["scripts/build.mjs"], { stdio: "inherit" });
}
