import { expect, test } from "vitest";
import { startsExampleOver, WORKED_EXAMPLE } from "@/components/learn/lessons";
import { Trial } from "@/lib/client/table/trial";
import { applyMoves } from "@/lib/engine/replay";

const { start, longRun, deadEnd } = WORKED_EXAMPLE;

/** The run that stands after some moves, and the last thing said. */
function tried(moves: string, trial = new Trial(start.step)) {
  for (const move of moves) trial.move(move);
  const { replay, message } = trial.state.get();
  return [replay.log, message.code];
}

test.each([
  ["plays a run", "331", ["331", "moved"]],
  ["leaves no undo in the run", "33u", ["3", "moved"]],
  ["refuses a card that does not fit", "37", ["3", "illegal"]],
  ["stops at the stock, with no card drawn", "3d", ["3", "stopped"]],
  ["takes no hint or restart", "3hr", ["3", "moved"]],
])("a trial %s", (_, moves, expected) => expect(tried(moves)).toEqual(expected));

test("a trial from the middle of a game goes back to its own start, and no further", () => {
  const { step } = applyMoves(start, "33");
  const trial = new Trial(step);
  expect(tried("1uu", trial)[0]).toBe("");
  expect(trial.state.get().replay.step.position).toEqual(step.position);
  tried("12", trial);
  trial.begin();
  expect([trial.state.get().replay.step, tried("", trial)]).toEqual([step, ["", "opened"]]);
});

test("a listener hears each thing said once, even the same thing again, until it stops", () => {
  const [trial, heard] = [new Trial(start.step), []];
  const stop = trial.onMessage(({ message }) => heard.push(message.code));
  tried("3dd", trial);
  trial.state.patch({});
  stop();
  tried("3", trial);
  expect(heard).toEqual(["moved", "stopped", "stopped"]);
});

test("at its dead end, the worked example takes the other 8 and nothing else", () => {
  const example = () => new Trial(start.step, startsExampleOver);
  expect(tried(deadEnd + longRun, example())).toEqual([longRun, "moved"]);
  expect(tried(`${deadEnd}1`, example())).toEqual([deadEnd, "illegal"]);
});
