/** Gentle sounds, made on the spot. They are off until the page's switch is pressed. */

import { storedList } from "./storage.js";

const PEAK_GAIN = 0.12;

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
const setting = storedList("sound");
let enabled = false;
/** @type {AudioContext | undefined} */
let audio;

/** @param {Sound} sound */
export function playSound(sound) {
  if (!enabled || !audio || document.hidden) return;
  for (const [delay, length, pitch, slide = pitch] of SOUNDS[sound]) {
    const start = audio.currentTime + delay;
    const [tone, volume] = [audio.createOscillator(), audio.createGain()];
    tone.frequency.setValueAtTime(pitch, start);
    tone.frequency.exponentialRampToValueAtTime(slide, start + length);
    // A note that began or ended at once would click.
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(PEAK_GAIN, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.0005, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

/** A browser lets a page start making sound only during a tap or a key press. */
function unlockAudio() {
  if (!enabled) return;
  audio ??= new AudioContext();
  audio.resume();
}

/** @param {boolean} wanted */
function setEnabled(wanted) {
  enabled = wanted;
  button?.setAttribute("aria-pressed", String(enabled));
}

if (button) {
  const loadSetting = () => setEnabled(setting.read()[0] === true);
  loadSetting();
  // Another tab, or the page that Back has just left, may have changed it.
  for (const event of ["storage", "pageshow"]) addEventListener(event, loadSetting);
  for (const event of ["pointerup", "keydown"]) addEventListener(event, unlockAudio, true);
  button.onclick = () => {
    setEnabled(!enabled);
    setting.write([enabled]);
    unlockAudio();
    playSound("move");
  };
}
