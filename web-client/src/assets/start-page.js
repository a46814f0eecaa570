/** @import { Offer, Starter } from "./types.js" */
import { loadSave, startGame } from "./api.js";
import { attempt } from "./attempt.js";
import { makeDialogsClosable } from "./dialogs.js";
import { button, byId, element } from "./dom.js";
import { GAMES } from "./games/index.js";
import { readTextFile } from "./text-file.js";

/** Enough of a file to hold a save's header. */
const HEAD_BYTES = 512;

const own = byId("puzzle", HTMLTextAreaElement);
const upload = byId("upload", HTMLInputElement);
const problem = byId("problem");

const gameName = () =>
  Object.hasOwn(GAMES, location.hash.slice(1)) ? location.hash.slice(1) : Object.keys(GAMES)[0];
const starter = () => GAMES[gameName()].starter;

/** The choices as options. Each value is kept as JSON, so a number stays one. */
const options = () =>
  Object.fromEntries(
    [...new FormData(byId("fresh", HTMLFormElement))].map(([name, json]) => [
      name,
      JSON.parse(`${json}`),
    ]),
  );

/** @type {(offer: Offer, report: (text: string) => void) => HTMLElement} */
function offerButton({ label, run }, report) {
  const made = button({}, () => attempt(made, report, async () => run(options())), label);
  return made;
}

/** @param {string} text */
const reportFresh = (text) => byId("fresh-problem").replaceChildren(text);

/** @type {(text: string, offers?: Offer[]) => void} */
function reportOwn(text, offers = []) {
  const buttons = offers.map((offer) => offerButton(offer, reportOwn));
  problem.replaceChildren(text, element("span", { class: "actions" }, ...buttons));
  problem.scrollIntoView({ block: "nearest" });
}

async function playOwn() {
  problem.replaceChildren();
  const doubt = await starter().own.play(own.value, options());
  if (doubt) reportOwn(doubt.text, doubt.offers);
}

/** @param {Starter["choices"][number]} choice */
function field({ name, label, values, usual }) {
  const select = element("select", { id: name, name });
  select.append(
    ...values.map(
      ([value, text]) => new Option(text, JSON.stringify(value), false, value === usual),
    ),
  );
  return element("div", {}, element("label", { for: name }, label), select);
}

function show() {
  const { headline, lead, choices, startLabel, extras, preview, rules, own: pasted } = starter();
  byId("games").replaceChildren(
    ...Object.entries(GAMES).map(([name, game]) =>
      element(
        "a",
        { href: `#${name}`, "aria-current": `${name === gameName()}` },
        game.starter.name,
      ),
    ),
  );
  byId("headline").replaceChildren(headline[0], element("mark", {}, headline[1]));
  byId("lead").textContent = `${lead} Send the link to play. No accounts.`;
  byId("choices").replaceChildren(...choices.map(field));
  byId("play-fresh").textContent = startLabel;
  byId("starts").replaceChildren(
    byId("play-fresh"),
    ...extras.map((offer) => offerButton(offer, reportFresh)),
  );
  byId("rules").replaceChildren(
    ...rules.map(([point, rest]) =>
      element("li", {}, element("span", {}, element("strong", {}, point), ` ${rest}`)),
    ),
  );
  byId("own-heading").textContent = pasted.heading;
  byId("notation").replaceChildren(
    ...pasted.help.split("`").map((part, i) => (i % 2 ? element("code", {}, part) : part)),
  );
  byId("play-own").textContent = pasted.label;
  own.placeholder = pasted.placeholder;
  problem.replaceChildren();
  byId("fresh-problem").replaceChildren();

  const canvas = element("canvas", { id: "preview", "aria-hidden": "true" });
  byId("preview").replaceWith(canvas);
  preview(canvas);
}

/** @param {File | undefined} file a puzzle, or a saved game */
function open(file) {
  if (!file) return;
  attempt(byId("choose-file"), reportOwn, async () => {
    if (!/"format"\s*:\s*"gridlog"/.test(await readTextFile(file.slice(0, HEAD_BYTES)))) {
      // The text goes into the box first, where it can be mended if it is refused.
      own.value = await readTextFile(file);
      return playOwn();
    }
    const { session, watch } = await loadSave(file);
    byId("loaded-play", HTMLAnchorElement).href = `/s/${session}`;
    byId("loaded-replay", HTMLAnchorElement).href = `/r/${watch}`;
    byId("loaded", HTMLDialogElement).showModal();
  });
}

byId("fresh").addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(byId("play-fresh"), reportFresh, () => startGame(gameName(), options()));
});
byId("own").addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(byId("play-own"), reportOwn, playOwn);
});
own.addEventListener("input", () => problem.replaceChildren());

for (const id of ["choose-file", "choose-save"])
  byId(id).addEventListener("click", () => upload.click());
upload.addEventListener("change", () => {
  open(upload.files?.[0]);
  upload.value = "";
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (file) event.preventDefault();
  open(file);
});

addEventListener("hashchange", show);
makeDialogsClosable();
show();
