import { element } from "./dom.js";

/**
 * @param {string} text
 * @returns {Promise<boolean>} whether the browser allowed it
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain HTTP, as on a LAN, has no clipboard API, but still has the older command.
    const focused = document.activeElement;
    const field = element("textarea", { class: "unseen", readonly: "" }, text);
    (document.querySelector("dialog[open]") ?? document.body).append(field);
    field.focus();
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return copied;
  }
}
