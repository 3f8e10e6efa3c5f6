import fc from "fast-check";
import { expect, test } from "vitest";
import { listedName, nameAmong, type Person, shortName } from "@/lib/messages/people";

const groupOf = (...names: (string | null)[]): Person[] =>
  names.map((name, index) => ({ number: index + 1, name, isYou: false }));
const namesOf = (group: Person[]) => group.map((person) => nameAmong(group, person));
/** As the tightest place shows them. */
const cutShort = (group: Person[]) =>
  group.map((person) => shortName(group, person)).map(({ start, ending }) => start.slice(0, 3) + "…" + ending);

test("namesakes are numbered, however they spell it, and nobody else is", () => {
  expect(namesOf(groupOf("Sam", "Ann", null, "sam", "Sá\u200bm"))).toEqual([
    "Sam #1",
    "Ann",
    "Player 3",
    "sam #4",
    "Sá\u200bm #5",
  ]);
});

test("someone's leaving renumbers nobody", () => {
  expect(namesOf(groupOf("Sam", null, null, "Sam", "Sam").slice(2))).toEqual(["Player 3", "Sam #4", "Sam #5"]);
});

test("a nickname cannot pass for what the site calls someone else", () => {
  expect(namesOf(groupOf(null, "Player 1", "Sam", "Sam", "Sam #3", "You", "Ann (you)"))).toEqual([
    "Player 1",
    "Player 1 #2",
    "Sam #3",
    "Sam #4",
    "Sam #3 #5",
    "You #6",
    "Ann (you) #7",
  ]);
});

test("a right-to-left name is isolated from its number and from “(you)”", () => {
  const [you, other] = [
    { number: 1, name: "דני", isYou: true },
    { number: 2, name: "דני", isYou: false },
  ];
  expect(listedName([you], you)).toBe("\u2068דני\u2069 (you)");
  expect(listedName([you, other], other)).toBe("\u2068דני\u2069 #2");
});

test("long names that begin alike keep an initial, their last letters or their number", () => {
  expect(cutShort(groupOf("Alexandra Smith", "Alexander Jones", "Bob Smith"))).toEqual(["Ale… S", "Ale… J", "Bob…"]);
  expect(cutShort(groupOf("Alexandra", "Alexander", "Alexandria"))).toEqual(["Ale…ra", "Ale…er", "Ale…ia"]);
  expect(cutShort(groupOf("Alexandra Smith", "Alexander Smith", null))).toEqual(["Ale… #1", "Ale… #2", "Pla… 3"]);
});

test("no two people in a group are ever called the same, in full or cut short", () => {
  const part = fc.constantFrom("Sam", "sam", "Alexandra", "Alexander", "Player", "Smith", "1", "2", "#1", "#2", "You");
  const name = fc.array(part, { minLength: 1, maxLength: 3 }).map((parts) => parts.join(" "));
  fc.assert(
    fc.property(fc.array(fc.option(name), { maxLength: 8 }), (names) => {
      const group = groupOf(...names);
      expect(new Set(namesOf(group)).size).toBe(group.length);
      expect(new Set(cutShort(group)).size).toBe(group.length);
    }),
    { seed: 1, numRuns: 500 },
  );
});
