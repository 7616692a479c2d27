/** A character, as conversion sees them. */
import type { Alignment } from "../alignment.ts";
import type { CharacterClass } from "../classes.ts";
import type { God } from "./forced.ts";
import type { Speaker } from "./sway.ts";

interface Sheet {
  readonly class?: CharacterClass;
  readonly level?: number;
  readonly alignment?: Alignment;
  readonly godAlignment?: Alignment;
  readonly natureGod?: boolean;
}

export interface Preacher extends Speaker {
  readonly clericLevel: number;
  readonly god: God;
}

/** Anyone may preach, but only levels as a cleric make the hours count. */
export const clericLevelOf = ({ class: calling, level = 0 }: Sheet): number =>
  calling === "cleric" ? level : 0;

/** Unless the sheet says otherwise, a god shares the preacher's alignment, and a druid's is a god of nature. */
export const preacherOf = (sheet: Sheet & Speaker): Preacher => ({
  diplomacy: sheet.diplomacy,
  oratoryRanks: sheet.oratoryRanks,
  clericLevel: clericLevelOf(sheet),
  god: {
    alignment: sheet.godAlignment ?? sheet.alignment,
    ofNature: sheet.natureGod ?? sheet.class === "druid",
  },
});
