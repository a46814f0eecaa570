import { t } from "../../language/translate.js";
import { stored } from "../../state/storage.js";
import { button, element, toolKey } from "../../ui/dom.js";

/** @type {Record<string, {name: string, value: string}>} By the word that a browser has stored. */
const COLOURS = {
  Slate: { name: t("Slate // a table’s colour"), value: "#3b4757" },
  Felt: { name: t("Felt // a table’s colour"), value: "#2f5d4b" },
  Walnut: { name: t("Walnut // a table’s colour"), value: "#654633" },
  Wine: { name: t("Wine // a table’s colour"), value: "#5d2f3d" },
  Charcoal: { name: t("Charcoal // a table’s colour"), value: "#212429" },
  Linen: { name: t("Linen // a table’s colour"), value: "#cfc6b2" },
};

const kept = stored(() => localStorage, "jigsaw");

/** @type {{colour: string, sound: boolean}} This browser's. */
export const settings = { colour: Object.keys(COLOURS)[0], sound: true, ...kept.get() };

export const tableColour = () => COLOURS[settings.colour]?.value ?? COLOURS.Slate.value;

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
  const swatches = Object.entries(COLOURS).map(([colour, { name, value }]) => {
    const radio = element("input", { type: "radio", name: "table-colour" });
    radio.checked = colour === settings.colour;
    radio.style.background = value;
    radio.addEventListener("change", () => change({ colour }));
    return element("label", {}, radio, name);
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
      element("h2", { id: "table-heading" }, t("Your table // on which a jigsaw lies")),
      element(
        "div",
        { class: "swatches", role: "radiogroup", "aria-label": t("Colour") },
        ...swatches,
      ),
      element("label", { class: "tick" }, sound, t("Click when pieces join // make a sound")),
      button({}, () => dialog.close(), t("Done // closes a dialog")),
    ),
  );
  document.body.append(dialog);
  applySettings();
  return toolKey(
    "settings",
    t("Table // short, on which a jigsaw lies"),
    () => dialog.showModal(),
    { "data-always": "" },
  );
}
