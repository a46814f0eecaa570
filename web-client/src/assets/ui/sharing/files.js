import { element } from "../dom.js";

/** Safari reads the file only once the person has agreed to the download. */
const KEPT_MILLIS = 5 * 60 * 1000;

/** @type {(content: Blob, name: string) => void} */
export function download(content, name) {
  const href = URL.createObjectURL(content);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MILLIS);
}

/** @type {(input: HTMLInputElement, open: (file: File) => void) => void} One that is chosen, or dropped anywhere. */
export function onFile(input, open) {
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    if (file) open(file);
    input.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    open(file);
  });
}
