/** Soft sounds, made on the spot so that there is nothing to download. */

import type { Sound } from "../scene/types.ts";
import { settings } from "./settings.ts";

/** A struck wooden bar, or with `rustle` a burst of noise about that pitch. Times are seconds. */
interface Stroke {
  hertz: number;
  at?: number;
  lasts: number;
  loud?: number;
  rustle?: boolean;
}

const tune = (gap: number, lasts: number, ...notes: number[]): Stroke[] =>
  notes.map((hertz, i) => ({ hertz, at: i * gap, lasts }));

const KNOCK: Stroke[] = [
  { hertz: 210, lasts: 0.09, loud: 0.3 },
  { hertz: 1100, lasts: 0.04, rustle: true },
];

type Kind = Sound | "turn" | "pop" | "win" | "end";

const SOUNDS: Record<Kind, Stroke[]> = {
  piece: KNOCK,
  counters: tune(0.05, 0.07, 1900, 2300, 2050),
  step: [{ hertz: 430, lasts: 0.06 }],
  tap: [{ hertz: 720, lasts: 0.05, loud: 0.07 }],
  capture: [...KNOCK, { hertz: 150, at: 0.07, lasts: 0.14, loud: 0.3 }],
  card: [{ hertz: 2600, lasts: 0.1, rustle: true }],
  dice: [0, 0.06, 0.15, 0.21, 0.32].map((at, i) => ({
    hertz: 1500 + (i % 3) * 500,
    at,
    lasts: 0.045,
    loud: 0.4,
    rustle: true,
  })),
  refuse: tune(0.1, 0.16, 247, 208),
  turn: tune(0.12, 0.45, 659, 880),
  pop: tune(0.05, 0.12, 587, 784),
  win: tune(0.13, 0.7, 523, 659, 784, 1047, 784, 1047),
  end: tune(0.18, 0.7, 523, 440, 523),
};

let audio: AudioContext | undefined;

// Browsers let a page make sound only once it has been touched.
for (const touch of ["pointerup", "keydown"]) {
  addEventListener(
    touch,
    () => {
      if (settings.now.sound) (audio ??= new AudioContext()).resume().catch(() => {});
    },
    { capture: true },
  );
}

export function playSound(kind: Kind) {
  if (!settings.now.sound || audio?.state !== "running") return;
  for (const stroke of SOUNDS[kind]) strike(audio, stroke);
}

function strike(audio: AudioContext, { hertz, at = 0, lasts, loud = 0.14, rustle }: Stroke) {
  const start = audio.currentTime + at;
  const fading = new GainNode(audio, { gain: 0 });
  fading.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(loud, start + 0.005)
    .exponentialRampToValueAtTime(0.001, start + lasts);
  const source = rustle ? noise(audio, lasts) : new OscillatorNode(audio, { frequency: hertz });
  source
    .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: hertz }))
    .connect(fading)
    .connect(audio.destination);
  source.start(start);
  source.stop(start + lasts);
}

function noise(audio: AudioContext, seconds: number): AudioBufferSourceNode {
  const buffer = audio.createBuffer(1, audio.sampleRate * seconds, audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return new AudioBufferSourceNode(audio, { buffer });
}
