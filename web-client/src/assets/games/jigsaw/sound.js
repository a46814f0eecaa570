import { settings } from "./settings.js";

/** A solver's many steps make one click. */
const QUIET_MILLIS = 70;

/** @type {AudioContext | undefined} */
let audio;
let clickedAt = -Infinity;

/** A browser allows sound only once the page has been touched. */
export function allowClicks() {
  for (const type of ["pointerup", "keydown"])
    addEventListener(type, () => settings.sound && (audio ??= new AudioContext()).resume());
}

/** @param {number} volume from 0 to 1. Two short knocks, as of card on card. */
export function click(volume) {
  if (!settings.sound || audio?.state !== "running" || performance.now() - clickedAt < QUIET_MILLIS)
    return;
  clickedAt = performance.now();
  for (const [delay, pitch] of [
    [0, 1900],
    [0.022, 620],
  ]) {
    const start = audio.currentTime + delay;
    const [tone, loudness] = [audio.createOscillator(), audio.createGain()];
    tone.type = "triangle";
    tone.frequency.setValueAtTime(pitch, start);
    tone.frequency.exponentialRampToValueAtTime(pitch / 3, start + 0.04);
    loudness.gain.setValueAtTime(0.4 * volume, start);
    loudness.gain.exponentialRampToValueAtTime(0.001, start + 0.045);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.05);
  }
}
