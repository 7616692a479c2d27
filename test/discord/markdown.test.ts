import { parse } from "discord-markdown-parser";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { MARKDOWN_LAYOUT, markdown } from "../../src/discord/markdown.ts";
import { aside, layOut, table } from "../../src/text/blocks.ts";
import { bold, code, italic, mention, moment, rich, strike } from "../../src/text/rich.ts";

/** What an independent parser makes of it: text as it is, and anything else as ‹kind:content›. */
const seen = (nodes) =>
  typeof nodes === "string"
    ? nodes
    : nodes
        .map(({ type, content = "" }) => (type === "text" ? content : `‹${type}:${seen(content)}›`))
        .join("");
const shown = (written) => seen(parse(written, "extended")).replaceAll("\u200b", "");

const NAMES = String.raw`@everyone
Old_Tom_*
Ghoul\
[a](b)
-# x
<t:0>
=1+1
<b>
<@&123456789012345678>
</turn:123456789012345678>
<:ghost:123456789012345678>
[a](https://a.example) [b](https://b.example)
https://a.example/x_y_z
# Big
>>> all
||hid||
~~gone~~
${"`tick` ```"}`.split("\n");
const PIECES = [..."\\*_`~|[]()<>@#-:. a1", "everyone", "https://", "t:0", "-# ", "](", "123456789012345678"];
const typed = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 12 })
  .map((pieces) => pieces.join("").replace(/ +/g, " ").trim())
  .filter(Boolean);

function expectAsTyped(name) {
  expect(shown(markdown(name))).toBe(name);
  expect(shown(markdown(bold(name)))).toBe(`‹strong:${name}›`);
  expect(shown(markdown(rich`${name} and ${strike(name)}`))).toBe(`${name} and ‹strikethrough:${name}›`);
}

describe("users' text", () => {
  it.each(NAMES)("shows %s as typed", expectAsTyped);

  it("shows as typed whatever it is", () => {
    fc.assert(fc.property(typed, expectAsTyped), { seed: 1, numRuns: 3000 });
  });

  it("cannot make markup together with its neighbour", () => {
    const joins = (a, b) => shown(markdown([a, [b]])) === a + b;
    fc.assert(fc.property(typed, typed, joins), { seed: 2, numRuns: 1000 });
  });

  it("cannot leave a code span or a table", () => {
    const stays = (name) => {
      expect(parse(markdown(code(name))).map(({ type }) => type)).toEqual(["inlineCode"]);
      const [block, ...rest] = parse(layOut(table([[name], ["x"]]), MARKDOWN_LAYOUT));
      expect([block.content.replaceAll("\u200b", ""), rest]).toEqual([`${name}\nx`, []]);
    };
    fc.assert(fc.property(typed, stays), { seed: 3, numRuns: 1000 });
  });

  it.each([
    ["- item", "\\- item"],
    ["1. first", "1\\. first"],
    [":skull:", "\\:skull:"],
    ["a\n# b\n  > c", "a\n\\# b\n  \\> c"],
  ])("escapes %j, which only Discord's own client reads as markup", (text, written) => {
    expect(markdown(text)).toBe(written);
  });
});

describe("Sexton's own text", () => {
  it.each([
    "d20 (9) + 7 level + 2 Wis = 18 vs 13.",
    "Round 2: Mira’s turn-undead check, at 12:30, is -1 (or < 5, > 3) [see #2].",
    "1.5 hours ~ 90 minutes | 50%",
  ])("gains no backslash in: %s", (text) => {
    expect(markdown(text)).toBe(text);
  });

  it("keeps its styles, mentions and times", () => {
    const text = rich`${bold(["a ", bold("b"), italic(" c ")])}${code("/turn")} ${mention("role", "5")} ${moment(61_500)}`;
    expect(markdown(text)).toBe("**a b *c*** `/turn` <@&5> <t:61:f>");
    expect(layOut(aside("one\ntwo"), MARKDOWN_LAYOUT)).toBe("-# one\n-# two");
  });
});
