/** Gentle sounds, made on the spot. They are off until the page's switch is pressed. */

import { remembered } from "./storage.js";

const LOUDEST = 0.12;

/**
 * Each note is its start and its length in seconds, its pitch, and the pitch that it slides to.
 * @satisfies {Record<string, number[][]>}
 */
const SOUNDS = {
  pick: [[0, 0.07, 660, 740]],
  move: [[0, 0.16, 330, 620]],
  dice: [520, 390, 590, 440].map((pitch, index) => [index * 0.08, 0.06, pitch, pitch * 0.8]),
  refusal: [
    [0, 0.14, 294],
    [0.13, 0.22, 247],
  ],
  win: [523, 659, 784, 1047].map((pitch, index) => [index * 0.12, 0.5, pitch]),
  end: [523, 440, 392].map((pitch, index) => [index * 0.18, 0.45, pitch]),
};

/** @typedef {keyof typeof SOUNDS} Sound */

const button = document.getElementById("sound");
const setting = remembered("sound");
let on = false;
/** @type {AudioContext | undefined} */
let speaker;

/** @param {Sound} sound */
export function chime(sound) {
  if (!on || !speaker || document.hidden) return;
  for (const [delay, length, pitch, slide = pitch] of SOUNDS[sound]) {
    const start = speaker.currentTime + delay;
    const [tone, volume] = [speaker.createOscillator(), speaker.createGain()];
    tone.frequency.setValueAtTime(pitch, start);
    tone.frequency.exponentialRampToValueAtTime(slide, start + length);
    // A note that began or ended at once would click.
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(LOUDEST, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.0005, start + length);
    tone.connect(volume).connect(speaker.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

/** A browser lets a page start making sound only during a tap or a key press. */
function wake() {
  if (!on) return;
  speaker ??= new AudioContext();
  speaker.resume();
}

/** @param {boolean} wanted */
function turn(wanted) {
  on = wanted;
  button?.setAttribute("aria-pressed", String(on));
}

if (button) {
  const recall = () => turn(setting.read()[0] === true);
  recall();
  // Another tab, or the page that Back has just left, may have changed it.
  for (const event of ["storage", "pageshow"]) addEventListener(event, recall);
  for (const event of ["pointerup", "keydown"]) addEventListener(event, wake, true);
  button.onclick = () => {
    turn(!on);
    setting.write([on]);
    wake();
    chime("move");
  };
}
