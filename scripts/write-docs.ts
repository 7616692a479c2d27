import { writeFile } from "node:fs/promises";
import { commands } from "../commands/index.ts";
import { commandReference, REFERENCE_PATH } from "./command-reference.ts";

await writeFile(REFERENCE_PATH, commandReference(commands));
