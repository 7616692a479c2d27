import type { Dice, Roll, Term } from "../checks.ts";
import { MASTERY_GAP, MAXIMUM_GAP, NUMBER_DIE, type Reach, reachOf } from "./attempt.ts";
import { type CheckInput, challengeBase, rollTurningCheck, type Turner } from "./turner.ts";
import type { UndeadKind } from "./undead.ts";

/** A turning with nothing named: one check, read against whatever the GM has in mind. */
export interface OpenTurning {
  readonly check: Roll;
  readonly base: Term;
  /** The highest hit dice that it affects, that it masters, and that it affects most of. 0 for none. */
  readonly affectsUpTo: number;
  readonly mastersUpTo: number;
  readonly maximumUpTo: number;
  /** Missing when it affects nothing, since no number is then rolled. */
  readonly reach?: Readonly<Record<UndeadKind, Reach>>;
}

/** A number die rolled at the table stands for the d12. */
export function turnOpenly(
  turner: Turner,
  input: CheckInput & { numberDie?: number },
  dice: Dice,
): OpenTurning {
  const check = rollTurningCheck(turner, input, dice);
  const base = challengeBase(turner);
  const affectsUpTo = Math.max(0, check.total - base.value);
  const withGap = (gap: number) => Math.max(0, Math.min(affectsUpTo, turner.level - gap));
  const open = {
    check,
    base,
    affectsUpTo,
    mastersUpTo: withGap(MASTERY_GAP),
    maximumUpTo: withGap(MAXIMUM_GAP),
  };
  if (affectsUpTo === 0) return open;

  const reach = {
    common: reachOf(turner, "common", dice.roll(NUMBER_DIE.common, "number", input.numberDie)),
    extraordinary: reachOf(turner, "extraordinary", dice.roll(NUMBER_DIE.extraordinary, "number")),
    unique: reachOf(turner, "unique"),
  };
  return { ...open, reach };
}
