// The table's sounds, made of noise and tones, so that there is no recording to download.

import { memory } from "./memory.js";

/** @type {AudioContext | null} */
let audio = null;

// A browser lets sound start only from a tap or a key.
for (const gesture of ["pointerup", "click", "keydown"]) {
  addEventListener(gesture, () => {
    if (memory.sound && "AudioContext" in window) (audio ??= new AudioContext()).resume();
  });
}

/**
 * An input that is struck at `time` and dies away.
 * @param {AudioContext} audio
 * @param {number} time
 * @param {number} volume
 * @param {number} seconds
 */
function fading(audio, time, volume, seconds) {
  const node = new GainNode(audio);
  node.gain.setValueAtTime(volume, time).exponentialRampToValueAtTime(0.001, time + seconds);
  node.connect(audio.destination);
  return node;
}

/** @type {(audio: AudioContext, time: number, pitch: number, volume?: number, seconds?: number) => void} */
function tone(audio, time, pitch, volume = 0.12, seconds = 0.45) {
  const source = new OscillatorNode(audio, { frequency: pitch, type: "triangle" });
  source.connect(fading(audio, time, volume, seconds));
  source.start(time);
  source.stop(time + seconds);
}

/**
 * Something hard on wood: a burst of filtered noise, and the ring of the board below it.
 * @type {(audio: AudioContext, time: number, pitch: number, volume: number) => void}
 */
function knock(audio, time, pitch, volume) {
  const buffer = audio.createBuffer(1, audio.sampleRate / 16, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => 2 * Math.random() - 1));
  const source = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch, Q: 3 });
  source.connect(filter).connect(fading(audio, time, volume, buffer.duration));
  source.start(time);
  tone(audio, time, pitch / 5, volume / 5, 0.07);
}

/** @type {(...pitches: number[]) => (audio: AudioContext, time: number) => void} */
const tune =
  (...pitches) =>
  (audio, time) =>
    pitches.forEach((pitch, n) => tone(audio, time + 0.13 * n, pitch));

/** @satisfies {Record<string, (audio: AudioContext, time: number) => void>} */
const SOUNDS = {
  checker: (audio, time) => knock(audio, time, 1400, 0.9),
  hit(audio, time) {
    knock(audio, time, 900, 1.5);
    knock(audio, time + 0.07, 2100, 0.8);
  },
  dice: (audio, time) =>
    [0, 0.05, 0.14, 0.2, 0.3, 0.35, 0.42].forEach((after) =>
      knock(audio, time + after, 2400 + 1600 * Math.random(), 0.8 - 1.4 * after),
    ),
  offer: tune(587, 880),
  said: tune(1175),
  won: tune(523, 659, 784, 1047),
  lost: tune(440, 392, 330),
};

/**
 * @param {keyof typeof SOUNDS} name
 * @param {number} delay In milliseconds.
 */
export function sound(name, delay = 0) {
  if (memory.sound && audio?.state === "running") {
    SOUNDS[name](audio, audio.currentTime + delay / 1000);
  }
}
