import { t } from "../../../language/translate.js";
import { inspect, startGame, takesUploads, uploadPicture } from "../../../net/api.js";
import { attempt } from "../../../ui/attempt.js";
import { addStylesheet, button, element, icon, problemLine } from "../../../ui/dom.js";
import { sentence } from "../../../ui/format.js";
import { drawScene, GALLERY } from "../gallery/gallery.js";
import { Crop } from "./crop.js";

const COUNTS = [12, 24, 36, 48, 70, 100, 150, 200, 300, 400, 500, 750, 1000];
const MOST_IN_SLOTS = 500;
const THUMBNAIL_PIXELS = 180;
const SCENE_PIXELS = 1100;

/** @typedef {{count?: number, mode?: string, picture?: string | null, rotation?: boolean}} Options */

/** @type {Promise<(options: Options, file?: File) => Promise<void>> | undefined} */
let made;

/** @type {(options: Options, file?: File) => Promise<void>} Asks for a picture, and starts its game. */
export async function openPicker(options, file) {
  made ??= Promise.all([
    takesUploads(),
    addStylesheet("/assets/games/jigsaw/picker/style.css"),
  ]).then(([uploads]) => makePicker(uploads));
  made.catch(() => (made = undefined));
  await (
    await made
  )(options, file);
}

/** @type {(file: File) => Promise<HTMLImageElement>} The right way up, as a browser shows it. */
async function imageOf(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    return image;
  } catch (cause) {
    const message = t("“{file}” cannot be read as a picture; try a JPEG, PNG or WebP file", {
      file: file.name,
    });
    throw new Error(message, { cause });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** @param {boolean} uploads whether the server takes them */
function makePicker(uploads) {
  /** @type {Options} */
  let given = {};
  /** @type {string | undefined} The gallery's picture, unless a photo is shown. */
  let scene;
  /** @type {Promise<{rows: number, cols: number}> | undefined} */
  let grid;
  const problem = problemLine();
  const report = (/** @type {string} */ text) => problem.replaceChildren(text);
  const count = element("input", {
    id: "picker-count",
    type: "range",
    min: "0",
  });
  const counted = element("output", { for: "picker-count" });
  const rotation = element("input", { type: "checkbox" });
  const crop = new Crop(fitGrid);
  count.addEventListener("input", fitGrid);

  function fitGrid() {
    const [width, height] = [crop.box.width, crop.box.height].map(Math.ceil);
    const asked = (grid = inspect("jigsaw", {
      count: COUNTS[count.valueAsNumber],
      mode: given.mode,
      width,
      height,
    }));
    asked.then(
      ({ rows, cols }) => {
        if (asked !== grid) return;
        crop.showGrid({ rows, cols });
        counted.value = t("{pieces}, in {rows} rows of {columns} // a number of jigsaw pieces", {
          pieces: rows * cols,
          rows,
          columns: cols,
        });
        count.setAttribute("aria-valuetext", counted.value);
      },
      // Start asks again, and says what is wrong.
      () => asked === grid && (grid = undefined),
    );
  }

  const scenes = [...GALLERY].map(([name, { title }]) =>
    button({ "aria-label": title, title, "data-scene": name }, () => show(name)),
  );

  /** @type {(name: string | undefined, photo?: HTMLImageElement) => void} */
  function show(name, photo) {
    scene = name;
    report("");
    for (const each of scenes) each.setAttribute("aria-pressed", `${each.dataset.scene === name}`);
    crop.show(photo ?? drawScene(name ?? "", SCENE_PIXELS), Boolean(photo));
  }

  /** @param {File} file */
  async function showPhoto(file) {
    if (!uploads) throw new Error(t("this server takes no photos; choose one of its pictures"));
    show(undefined, await imageOf(file));
  }

  /** @type {(symbol: string, label: string, attributes: Record<string, string>) => HTMLElement[]} */
  function fileButton(symbol, label, attributes) {
    const input = element("input", { type: "file", accept: "image/*", hidden: "", ...attributes });
    const opener = button({ class: symbol }, () => input.click(), icon(symbol), label);
    input.addEventListener("change", async () => {
      const [file] = input.files ?? [];
      if (file) await attempt(opener, report, () => showPhoto(file));
      input.value = "";
    });
    return [opener, input];
  }

  async function start() {
    if (!grid) fitGrid();
    const { rows, cols } = await /** @type {NonNullable<typeof grid>} */ (grid);
    const picture = scene ?? (await uploadPicture(await crop.toJpeg())).picture;
    const size = `${rows}x${cols}`;
    await startGame("jigsaw", { ...given, count: null, size, picture, rotation: rotation.checked });
  }

  /** @type {HTMLButtonElement} */
  const starter = button(
    { class: "primary" },
    () => attempt(starter, report, start),
    t("Start // a game"),
  );
  const sources = [
    ...fileButton("picture", t("Choose a photo"), {}),
    ...fileButton("camera", t("Take one // a photo, with the camera"), { capture: "environment" }),
  ];
  /** @type {HTMLDialogElement} */
  const dialog = element(
    "dialog",
    { class: "picker", "aria-labelledby": "picker-heading" },
    element(
      "div",
      {},
      element("h2", { id: "picker-heading" }, t("Choose a picture")),
      uploads &&
        element(
          "div",
          { class: "sources" },
          ...sources,
          element("span", { class: "muted" }, t("or drop or paste one here // a photo")),
        ),
      element("div", { class: "crop-stage" }, crop.element),
      element("div", { class: "scenes", role: "group", "aria-label": t("Gallery") }, ...scenes),
      element(
        "div",
        {},
        element(
          "p",
          { class: "count" },
          element("label", { for: count.id }, t("Pieces // how many, of a jigsaw")),
          counted,
        ),
        count,
      ),
      element("label", { class: "tick" }, rotation, t("Pieces need turning too")),
      problem,
      element(
        "div",
        { class: "row even" },
        button({}, () => dialog.close(), t("Cancel")),
        starter,
      ),
    ),
  );
  document.body.append(dialog);
  drawThumbnails(scenes);

  /** @type {(options: Options, file?: File) => Promise<void>} */
  return async (options, file) => {
    if (!dialog.open) {
      given = options;
      count.max = `${options.mode === "slots" ? COUNTS.indexOf(MOST_IN_SLOTS) : COUNTS.length - 1}`;
      count.valueAsNumber = COUNTS.findIndex((each) => each >= (options.count ?? 0));
      rotation.checked = Boolean(options.rotation);
      show(options.picture ?? [...GALLERY.keys()][0]);
      dialog.showModal();
    }
    if (file) await showPhoto(file).catch(({ message }) => report(sentence(message)));
  };
}

/** @param {HTMLElement[]} buttons one a frame, so that the dialog opens at once */
function drawThumbnails([first, ...rest]) {
  first.append(drawScene(first.dataset.scene ?? "", THUMBNAIL_PIXELS));
  if (rest.length > 0) requestAnimationFrame(() => drawThumbnails(rest));
}
