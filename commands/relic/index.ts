import { commandGroup } from "../../src/engine/command.ts";
import { destroy, forget } from "./destroy.ts";
import { allow, profess } from "./faith.ts";
import { wand, wandForm, wondrous, wondrousForm } from "./gifts.ts";
import { give } from "./give.ts";
import { bury, death, resurrect } from "./grave.ts";
import { disperse, harvest, harvestForm } from "./harvest.ts";
import { basis, incorporate } from "./incorporate.ts";
import { item, itemForm } from "./item.ts";
import { pay, payForm } from "./pay.ts";
import { place, placeForm, truth } from "./place.ts";
import { preserve } from "./preserve.ts";
import { saint, saintForm } from "./saint.ts";
import { list, show } from "./show.ts";
import { table } from "./table.ts";
import { use } from "./use.ts";

const MAKING = [saint, harvest, bury, preserve, place, truth];
const USING = [allow, item, incorporate, basis, wand, wondrous, pay, use];
const KEEPING = [show, give, resurrect, death, destroy, forget];
const BY_BUTTON = [
  saintForm,
  harvestForm,
  disperse,
  placeForm,
  profess,
  itemForm,
  wandForm,
  wondrousForm,
  payForm,
];

export const relic = commandGroup({
  name: "relic",
  description: "Saints, their relics and what is made of them",
  subcommands: [table, list, ...MAKING, ...USING, ...KEEPING, ...BY_BUTTON],
});
