import { t } from "../../language/translate.js";
import { element } from "../dom.js";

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

/** @type {(button: HTMLElement, text: string) => Promise<void>} The button then says how it went. */
export async function copyWith(button, text) {
  button.textContent = (await copyText(text))
    ? t("Copied // a link; short")
    : t("Copy by hand // short");
}
