import { element } from "./dom.js";

/** Safari reads the file only once the person has agreed to the download. */
const KEPT_MILLIS = 5 * 60 * 1000;

/** @type {(content: Blob, name: string) => void} */
export function download(content, name) {
  const href = URL.createObjectURL(content);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MILLIS);
}
