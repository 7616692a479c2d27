import { expect, test } from "vitest";
import { readSpan } from "../../src/text/real-time.ts";

const NOW = Date.UTC(2027, 0, 4, 18);

test.each([
  ...[
    "2026-12-25",
    "2026‑12‑25",
    "2026/12/25",
    "25/12/2026",
    "12/25/2026",
    "25.12.2026",
    "25 Dec",
    "25-Dec-2026",
  ]
    .concat("December 25th, 2026", "25th of december")
    .map((typed) => [typed, "2026-12-25T00:00"]),
  ["Today", "2027-01-04T00:00"],
  ["yesterday", "2027-01-03T00:00"],
  ["2027-01-02 9:30", "2027-01-02T09:30"],
  ["2027-01-02T19:30:00-05:00", "2027-01-03T00:30"],
  ["6 hours ago", "2027-01-04T12:00"],
  ["last week", "2026-12-28T18:00"],
  ["2d", "2027-01-02T18:00"],
])("%s begins at %s", (typed, start) => {
  expect(readSpan(typed, NOW).start).toBe(Date.parse(`${start}Z`));
});

test.each([
  ["01/02/2027", "day or the month"],
  ["2027-02-30", "not a day"],
  ["2027-01-02 25:00", "not a time"],
  ["whenever", "not a date"],
])("%s is given its problem", (typed, problem) => {
  expect(readSpan(typed, NOW).problem).toMatch(problem);
});
