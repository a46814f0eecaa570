/** @import { GameCard } from "../../types.js" */
import { addressAt } from "../../base.js";
import { t } from "../../language/translate.js";
import { fetchBooklet } from "../../net/api.js";
import { openFormDialog } from "../../ui/dialogs.js";
import { element, icon, labelled, problemLine } from "../../ui/dom.js";
import { download } from "../../ui/sharing/files.js";
import { originChoice } from "../../ui/sharing/origins.js";
import { choiceFields, optionsIn } from "../../ui/starting/choices.js";

const [USUAL_COUNT, MOST_PUZZLES] = [12, 100];

/** The countries that print on Letter, by Unicode's CLDR. */
const LETTER = /-(BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE|419)\b/i;

/** @type {NonNullable<GameCard["choices"]>} */
const LAYOUT = [
  {
    name: "perPage",
    label: t("Per page // how many puzzles; short"),
    usual: 2,
    values: [1, 2, 4].map((count) => [count, `${count}`]),
  },
  {
    name: "paper",
    label: t("Paper // its size"),
    usual: LETTER.test(navigator.language) ? "letter" : "a4",
    values: [
      ["a4", "A4"],
      ["letter", t("US Letter // the paper size")],
    ],
  },
];

/**
 * Opens the dialog that makes a PDF of puzzles to print.
 * @param {GameCard} card
 * @param {object} options those chosen on the card, which it begins with
 */
export async function openBooklet(card, options) {
  const address = await originChoice("booklet-origin");
  const puzzle = (card.choices ?? []).filter(({ name }) => ["size", "level"].includes(name));
  const fields = choiceFields({ choices: [...puzzle, ...LAYOUT] }, "booklet", { ...options });
  const count = element("input", {
    id: "booklet-count",
    type: "number",
    inputmode: "numeric",
    required: "",
    min: "1",
    max: `${MOST_PUZZLES}`,
    value: `${USUAL_COUNT}`,
  });
  const status = element("p", { class: "muted", role: "status" });
  const problem = problemLine();

  const heading = element(
    "h2",
    { id: "booklet-heading", tabindex: "-1", autofocus: "" },
    t("A booklet to print"),
  );
  const note = element(
    "p",
    { class: "muted" },
    t("New puzzles, with the answers at the back. Each has a QR code that opens it here."),
  );
  const asking = new AbortController();

  /** @param {HTMLFormElement} form */
  async function makeBooklet(form) {
    status.textContent = t("Making the puzzles. Many large or hard ones can take a minute.");
    const chosen = optionsIn(form);
    const request = {
      ...chosen,
      count: count.valueAsNumber,
      server: addressAt(address.origin()),
      title: card.name,
      levelName: fields.querySelector("#booklet-level :checked")?.textContent,
      answers: t("Answers // the solutions at the back of a booklet"),
      scan: t("Scan to play // beside a QR code; short"),
    };
    const name = `kakuro-${chosen.size}-${chosen.level}.pdf`;
    const pdf = fetchBooklet("kakuro", request, asking.signal);
    download(await pdf.finally(() => status.replaceChildren()), name);
    status.textContent = t("Downloaded {file}.", { file: name });
  }

  const dialog = openFormDialog(
    { id: "booklet", "aria-labelledby": heading.id },
    {
      parts: [
        heading,
        note,
        labelled(t("Number of puzzles"), count),
        fields,
        address.field,
        problem,
        status,
      ],
      problem,
      cancel: t("Close"),
      submit: [icon("download"), t("Download PDF // short")],
      onSubmit: makeBooklet,
    },
  );
  dialog.addEventListener("close", () => asking.abort());
}
