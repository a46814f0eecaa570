import { stored } from "../../state/storage.js";
import { button, element, toolKey } from "../../ui/dom.js";

const COLOURS = new Map([
  ["Slate", "#3b4757"],
  ["Felt", "#2f5d4b"],
  ["Walnut", "#654633"],
  ["Wine", "#5d2f3d"],
  ["Charcoal", "#212429"],
  ["Linen", "#cfc6b2"],
]);

const kept = stored(() => localStorage, "jigsaw");

/** @type {{colour: string, sound: boolean}} This browser's. */
export const settings = { colour: "Slate", sound: true, ...kept.get() };

export const tableColour = () => COLOURS.get(settings.colour) ?? "#3b4757";

export function applySettings() {
  document.body.style.setProperty("--table", tableColour());
}

/** @param {() => void} [onChange] @returns {HTMLElement} the button that opens them */
export function mountSettings(onChange) {
  /** @param {Partial<typeof settings>} changed */
  function change(changed) {
    kept.set(Object.assign(settings, changed));
    applySettings();
    onChange?.();
  }
  const swatches = [...COLOURS].map(([colour, value]) => {
    const radio = element("input", { type: "radio", name: "table-colour" });
    radio.checked = colour === settings.colour;
    radio.style.background = value;
    radio.addEventListener("change", () => change({ colour }));
    return element("label", {}, radio, colour);
  });
  const sound = element("input", { type: "checkbox" });
  sound.checked = settings.sound;
  sound.addEventListener("change", () => change({ sound: sound.checked }));
  /** @type {HTMLDialogElement} */
  const dialog = element(
    "dialog",
    { "aria-labelledby": "table-heading" },
    element(
      "div",
      {},
      element("h2", { id: "table-heading" }, "Your table"),
      element(
        "div",
        { class: "swatches", role: "radiogroup", "aria-label": "Colour" },
        ...swatches,
      ),
      element("label", { class: "tick" }, sound, "Click when pieces join"),
      button({}, () => dialog.close(), "Done"),
    ),
  );
  document.body.append(dialog);
  applySettings();
  return toolKey("settings", "Table", () => dialog.showModal(), { "data-always": "" });
}
