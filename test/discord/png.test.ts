import { Resvg } from "@resvg/resvg-js";
import { expect, it } from "vitest";
import { pngOf } from "../../src/discord/png.ts";

it("another decoder reads every pixel of a PNG back", async () => {
  const [width, height] = [37, 11];
  const pixels = Buffer.alloc(width * height * 4).map((_, byte) => (byte % 4 === 3 ? 255 : byte * 7));
  const png = await pngOf({ width, height, pixels });
  const size = `width="${width}" height="${height}"`;
  const image = `<image ${size} image-rendering="optimizeSpeed" href="data:image/png;base64,${png.toString("base64")}"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${image}</svg>`;
  expect(new Resvg(svg, { font: { loadSystemFonts: false } }).render().pixels).toEqual(pixels);
});
