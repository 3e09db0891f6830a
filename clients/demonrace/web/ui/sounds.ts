// The page's sounds, which are synthesised, so there is nothing to download.

import { recall } from "./saved.ts";

/** With no pitch, a card's rustle. */
export type Note = [hertz: number, startS: number, lengthS: number, volume: number];

const SOUNDS = {
  count: [[440, 0, 0.15, 0.25]],
  go: [[880, 0, 0.45, 0.25]],
  call: [
    [659, 0, 0.25, 0.35],
    [880, 0.15, 0.25, 0.35],
    [659, 0.45, 0.25, 0.35],
    [880, 0.6, 0.4, 0.35],
  ],
  move: [[0, 0, 0.06, 0.3]],
  draw: [[0, 0, 0.04, 0.2]],
  undo: [[0, 0, 0.12, 0.15]],
  bank: [
    [0, 0, 0.05, 0.2],
    [1047, 0, 0.14, 0.08],
  ],
  redeal: [0, 0.05, 0.1, 0.15, 0.2, 0.25].map((start) => [0, start, 0.05, 0.22] as Note),
  miss: [[165, 0, 0.14, 0.3]],
  won: [523, 659, 784, 1047].map(
    (hertz, index) => [hertz, index * 0.11, index < 3 ? 0.2 : 0.7, 0.25] as Note,
  ),
  lost: [
    [392, 0, 0.25, 0.2],
    [294, 0.2, 0.5, 0.2],
  ],
  rival: [
    [784, 0, 0.15, 0.12],
    [988, 0.1, 0.3, 0.12],
  ],
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

const RUSTLE_S = 0.2;
const RUSTLE_HERTZ = 2200;
const ATTACK_S = 0.004;

let audio: AudioContext | undefined;
let noise: AudioBuffer | undefined;

const isOn = () => recall("sound") !== "off";

/** A browser starts audio only during a tap or a key press, and a phone stops it again at any interruption. */
export async function wakeAudio() {
  if (!isOn() || !window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") await audio.resume().catch(() => {});
}

for (const type of ["pointerup", "touchend", "keydown"]) addEventListener(type, wakeAudio, true);
// The board says what it has played.
document.addEventListener("played", (event) => sound((event as CustomEvent<Sound>).detail));

export function sound(name: Sound) {
  // What is given to stopped audio would all play later, at once.
  if (audio?.state !== "running" || !isOn()) return;
  for (const note of SOUNDS[name]) playNote(audio, note);
}

function playNote(audio: AudioContext, [hertz, startS, lengthS, volume]: Note) {
  const start = audio.currentTime + startS;
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + ATTACK_S);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + lengthS);
  envelope.connect(audio.destination);
  const source = hertz ? new OscillatorNode(audio, { type: "triangle", frequency: hertz }) : rustle(audio);
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: RUSTLE_HERTZ });
  (hertz ? source : source.connect(filter)).connect(envelope);
  source.start(start);
  source.stop(start + lengthS);
}

function rustle(audio: AudioContext) {
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate * RUSTLE_S, audio.sampleRate);
    noise.getChannelData(0).set(Array.from({ length: noise.length }, () => Math.random() * 2 - 1));
  }
  return new AudioBufferSourceNode(audio, { buffer: noise });
}
