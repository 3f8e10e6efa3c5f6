// The table's sounds, worked out here sample by sample. A card is filtered noise; a run climbs a scale of soft bars.
import type { Cue } from "./cues";

const RATE = 44_100;
const PENTATONIC = [0, 2, 4, 7, 9];
const HIGHEST_STEP = 12;

/** A sound, as its value at each moment in seconds. */
type Wave = (time: number) => number;

function record(seconds: number, wave: Wave): AudioBuffer {
  const buffer = new AudioBuffer({ length: Math.round(seconds * RATE), sampleRate: RATE });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, (_, sample) => wave(sample / RATE)),
    0,
  );
  return buffer;
}

/** Noise between two frequencies: the difference of two running averages. */
function hiss(lowHz: number, highHz: number): () => number {
  const [slowly, quickly] = [lowHz, highHz].map((hz) => 1 - Math.exp((-2 * Math.PI * hz) / RATE));
  let [slow, quick] = [0, 0];
  return () => {
    const noise = 2 * Math.random() - 1;
    slow += slowly * (noise - slow);
    quick += quickly * (noise - quick);
    return quick - slow;
  };
}

/** Rises in a millisecond from `time` 0, and then dies away. */
const strike = (time: number, fade: number): number =>
  time < 0 ? 0 : Math.min(1, time * 1000) * Math.exp(-time / fade);
const tone = (time: number, hz: number, fade: number): number => Math.sin(2 * Math.PI * hz * time) * strike(time, fade);

/** A card's edge slides for `slide` seconds, flicks free, and its face lands on the felt. */
function card(slide: number): Wave {
  const [paper, edge, felt] = [hiss(900, 4000), hiss(2200, 9000), hiss(120, 900)];
  return (time) =>
    (time < slide ? 0.16 * paper() * Math.sin((Math.PI * time) / slide) : 0) +
    0.55 * edge() * strike(time - slide, 0.005) +
    1.1 * felt() * strike(time - slide - 0.012, 0.018);
}

function riffle(): Wave {
  const edge = hiss(1200, 6000);
  return (time) => 0.4 * edge() * strike(time % 0.028, 0.006) * Math.sin((Math.PI * time) / 0.56);
}

const SOUNDS = {
  play: record(0.14, card(0.012)),
  draw: record(0.2, card(0.07)),
  riffle: record(0.56, riffle()),
  knock: record(0.22, (time) => 0.4 * (tone(time, 150, 0.02) + tone(time - 0.09, 125, 0.025))),
  bar: record(0.35, (time) => 0.07 * (tone(time, 330, 0.07) + 0.3 * tone(time, 1320, 0.02))),
  bell: record(
    1.2,
    (time) => 0.1 * (tone(time, 660, 0.24) + 0.4 * tone(time, 1320, 0.12) + 0.15 * tone(time, 2730, 0.05)),
  ),
  // A ball that drops into the cup, and bounces twice.
  cup: record(0.36, (time) =>
    [0.05, 0.17, 0.25].reduce((sum, at, bounce) => sum + (0.2 * tone(time - at, 820, 0.012)) / (bounce + 1), 0),
  ),
};

let audio: AudioContext | undefined;

/** Browsers start sound only after a gesture, and starting takes a while, so this is best called as a finger comes down. */
export function wake(): AudioContext {
  audio ??= new AudioContext();
  if (audio.state !== "running") void audio.resume();
  return audio;
}

function play(name: keyof typeof SOUNDS, semitones = 0, after = 0): void {
  const context = wake();
  const source = new AudioBufferSourceNode(context, { buffer: SOUNDS[name], playbackRate: 2 ** (semitones / 12) });
  source.connect(context.destination);
  source.start(context.currentTime + after);
}

const ring = (notes: number[], gap: number, after = 0): void =>
  notes.forEach((note, index) => play("bell", note, after + index * gap));

const scaleStep = (step: number): number =>
  12 * Math.floor(step / PENTATONIC.length) + PENTATONIC[step % PENTATONIC.length];

export function sound(cue: Cue): void {
  if (cue.name === "deal") return play("riffle");
  if (cue.name === "refusal") return play("knock");
  // No two cards sound quite alike.
  play(cue.name === "draw" || cue.name === "undo" ? "draw" : "play", 2 * Math.random() - (cue.name === "undo" ? 5 : 1));
  if (cue.name === "loss") [3, 0, -5].forEach((note, index) => play("bar", note, 0.25 + index * 0.16));
  if (cue.name === "win" || cue.name === "perfect") {
    play("riffle", 2, 0.1);
    ring([-12, -8, -5, 0, 4, 7], 0.09);
  }
  if (cue.name === "perfect") ring([0, 4, 7, 12, 16, 19, 24], 0.07, 0.7);
  if (cue.name !== "play") return;
  if (cue.run > 1) play("bar", scaleStep(Math.min(cue.run - 2, HIGHEST_STEP)));
  if (cue.stepUp > 0) ring([0, 4, 7, 12].slice(0, cue.stepUp + 1), 0.06);
  if (cue.clearsColumn) play("cup");
}

/** Sound that a browser allows only after this long would be taken for news of something else. */
const STALE_MS = 1000;

/** Calls a player who may be looking elsewhere. */
export async function call(): Promise<void> {
  const asked = performance.now();
  await wake().resume();
  if (performance.now() < asked + STALE_MS) ring([0, 7, 12, 0, 7, 12], 0.16);
}
