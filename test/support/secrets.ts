import { ANN, GM, MIRA } from "./table.ts";

/** Secret names, which nothing that a player receives may hold. */
export const MARKS = ["Qorvax", "Qelith", "Quillon", "Qasmir", "Qirrow"];

const SKILLS = {
  "religion-ranks": 10,
  religion: 11,
  diplomacy: 20,
  fortitude: 30,
  will: 5,
  hp: 40,
  faith: "The Dawn",
};

/**
 * A campaign full of secrets, in two versions that differ in nothing else. `either(a, b)` gives this
 * version's value. Numbers are so extreme that both versions lead to the same outcomes.
 */
export const plantings = (either) => [
  [ANN, "/character set", { ...MIRA, ...SKILLS, alignment: "neutral-evil" }],
  [GM, "/character set", { name: "Tam", class: "other", cha: 9, will: 0 }],
  [GM, "/character set", { name: "Wat", class: "other", cha: 9, will: 0 }],

  // A secret character.
  [
    GM,
    "/character set",
    {
      ...MIRA,
      name: "Abbot",
      secret: true,
      faith: "The Dawn",
      level: either(37, 38),
      wis: either(44, 46),
      cha: either(44, 46),
      hp: either(901, 902),
      "religion-ranks": either(41, 42),
      religion: either(31, 32),
      diplomacy: either(78, 79),
      fortitude: either(71, 72),
      will: either(73, 74),
    },
  ],

  // A spirit's name and numbers, under a rite whose checkpoint is due.
  [
    GM,
    "/possession contact",
    {
      spirit: either("Qorvax", "Xorvaq"),
      victim: "Pip",
      stage: "full",
      undead: either(true, false),
      hd: either(57, 58),
      "spirit-cha": either(47, 49),
      "spirit-will": either(77, 79),
    },
  ],
  [GM, "/exorcise begin", { victim: "Pip", exorcist: "Mira", assistant: "Abbot" }],
  [GM, "/exorcise advance"],

  // Unrevealed possessions: of a character, and of someone with no sheet whose taint is about to mature.
  [
    GM,
    "/possession contact",
    { spirit: either("Qelith", "Xelith"), preset: "shadow", victim: either("Tam", "Wat"), stage: "full" },
  ],
  [
    GM,
    "/possession contact",
    { spirit: "solar", victim: either("Quillon", "Xuillon"), cha: either(3, 16), stage: "tainted" },
  ],

  // A secret group under an alias.
  [GM, "/combat start", { foes: "6 skeletons" }],
  [
    GM,
    "/combat add",
    {
      name: either("Qasmir", "Xasmir"),
      alias: "Pale noble",
      hd: either(59, 60),
      kind: either("unique", "extraordinary"),
      count: 1,
    },
  ],

  // A secret roll.
  [GM, "/roll", { dice: either("d20+613 Qirrow", "d12+614 Xirrow"), secret: true }],

  // A secret audience.
  [
    GM,
    "/convert audience",
    {
      name: "Pilgrims",
      size: 30,
      attitude: "hostile",
      secret: true,
      "sense-motive": either(true, false),
      "cleric-levels": either(39, 40),
    },
  ],

  // A false relic.
  [GM, "/relic saint", { name: "Aldric", level: 20, faith: "The Dawn", alignment: "lawful-good" }],
  [
    GM,
    "/relic place",
    { saint: "Aldric", part: "skull", tissue: "hard", holder: "Mira", genuine: either(true, false) },
  ],
  [
    GM,
    "/relic place",
    { saint: "Aldric", part: "rib", tissue: "hard", holder: "Mira", genuine: either(false, true) },
  ],
];
