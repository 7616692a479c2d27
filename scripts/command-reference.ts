import { exampleOf, restrictionOn, valuesOf } from "../commands/help/usage.ts";
import type { SlashCommand } from "../src/engine/command.ts";
import { present } from "../src/engine/outcome.ts";
import { type NamedOption, type Route, typedRoutesOf } from "../src/engine/registry.ts";

export const REFERENCE_PATH = "docs/commands.md";

const escaped = (text: string): string => text.replace(/[\\`*_|<[]/g, "\\$&");

const table = (titles: readonly string[], rows: readonly (readonly string[])[]): string =>
  [titles, titles.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

const optionRow = ({ name, option }: NamedOption): string[] => [
  `\`${name}\`${option.required ? " (required)" : ""}`,
  escaped(valuesOf(option.shape)),
  escaped(option.description),
];

const usage = (route: Route): string[] =>
  present([
    escaped(present([`${route.command.description}.`, restrictionOn(route)]).join(" ")),
    `\`\`\`\n${exampleOf(route)}\n\`\`\``,
    route.options.length > 0 && table(["Option", "Values", "Meaning"], route.options.map(optionRow)),
  ]);

function section(slash: SlashCommand): string[] {
  const routes = typedRoutesOf(slash);
  if (!("subcommands" in slash)) return [`## /${slash.name}`, ...routes.flatMap(usage)];
  return [
    `## /${slash.name}`,
    `${escaped(slash.description)}.`,
    ...routes.flatMap((route) => [`### /${route.path}`, ...usage(route)]),
  ];
}

export function commandReference(commands: readonly SlashCommand[]): string {
  const typed = commands.filter((slash) => typedRoutesOf(slash).length);
  const paragraphs = [
    "# Commands",
    "<!-- Written by `npm run docs` from the declarations in commands/. Change those, not this page. -->",
    "`/help` shows the same in Discord. The examples use the sample campaign of the [practice table](practice-table.md), and some follow on from those above them.",
    table(
      ["Command", "For"],
      typed.map(({ name, description }) => [`[\`/${name}\`](#${name})`, escaped(description)]),
    ),
    ...typed.flatMap(section),
  ];
  return `${paragraphs.join("\n\n")}\n`;
}
