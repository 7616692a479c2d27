/** npm run preview [-- SCENE...]: draws real replies much as Discord would show them. */
import { openCamera } from "./camera.ts";
import { play } from "./play.ts";
import { PORTRAITS, SCENES } from "./scenes.ts";

const PHONE = { width: 412, columns: 4, captions: true };
const DESKTOP = { width: 640, columns: 3, captions: true };
const PORTRAIT = { width: 520, columns: 1, captions: false };

const known = [...Object.keys(SCENES), "docs"];
const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SCENES);
const unknown = asked.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no scene called ${unknown}. Choose from: ${known.join(", ")}.`);
  process.exit(1);
}

const camera = await openCamera();
try {
  const draw = await camera.lens(1);
  for (const [name, lines] of Object.entries(SCENES).filter(([scene]) => asked.includes(scene))) {
    const exchanges = await play(lines);
    await draw(exchanges, PHONE, `preview/${name}-phone.png`);
    await draw(exchanges, DESKTOP, `preview/${name}-desktop.png`);
    console.log(`preview/${name}-phone.png preview/${name}-desktop.png`);
  }
  if (asked.includes("docs")) {
    const drawSharply = await camera.lens(2);
    for (const [name, lines] of Object.entries(PORTRAITS)) {
      await drawSharply((await play(lines)).slice(-1), PORTRAIT, `docs/images/${name}.png`);
      console.log(`docs/images/${name}.png`);
    }
  }
} finally {
  await camera.close();
}
