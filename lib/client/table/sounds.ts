import { isColumnMove } from "../../engine/move";
import { statusOf } from "../../engine/position";
import { type Replay, runLength } from "../../engine/replay";
import { type Remark, toneOf } from "./remarks";

const PENTATONIC = [0, 2, 4, 7, 9];
const BASE_HZ = 330;

let audio: AudioContext | undefined;

function note(semitones: number, { after = 0, seconds = 0.14, volume = 0.16 } = {}): void {
  audio ??= new AudioContext();
  void audio.resume();
  const start = audio.currentTime + after;
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: BASE_HZ * 2 ** (semitones / 12) });
  const envelope = new GainNode(audio);
  envelope.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + seconds);
  tone.connect(envelope).connect(audio.destination);
  tone.start(start);
  tone.stop(start + seconds);
}

const scaleStep = (step: number): number =>
  12 * Math.floor(step / PENTATONIC.length) + PENTATONIC[step % PENTATONIC.length];

/** Sounds the last move. A run climbs a scale, so its length can be heard. */
export function soundMove({ message, replay: { step } }: { message: Remark; replay: Replay }): void {
  if (toneOf(message) === "refusal") return note(-17, { seconds: 0.2, volume: 0.25 });
  if (message.code !== "moved" && message.code !== "advised" && message.code !== "went-back") return;
  if (statusOf(step.position) === "won") {
    for (const [index, semitones] of [0, 4, 7, 12, 16, 19].entries())
      note(semitones, { after: index * 0.09, seconds: 0.5 });
  } else if (message.code === "moved" && isColumnMove(message.move)) {
    note(scaleStep(Math.min(runLength(step) - 1, 12)));
  } else {
    note(-8, { seconds: 0.07 });
  }
}
