/** @import { Frame } from "./surface.js" */

/** A big screen across a room looks about as tall as so many of a laptop's pixels. */
const APPARENT_HEIGHT = 440;

/** @type {(frame: Frame, canvas: HTMLCanvasElement) => Frame} With bolder lines and larger name tags. */
export const fromAfar = (frame, { height }) => ({ ...frame, pixelRatio: height / APPARENT_HEIGHT });
