/** @import { Playhead } from "./playhead.js" */
/** @import { Recording } from "./recording.js" */
import { locale, t } from "../../language/translate.js";
import { markedName } from "../../ui/players/avatars.js";
import { byId, icon, setText } from "../../ui/dom.js";
import { stopwatch } from "../../ui/format.js";
import { isTyping } from "../../ui/keys.js";

/** Each button's tooltip. */
const KEY_NAMES = {
  first: t("Home // the key"),
  back: t("Left arrow // the key"),
  toggle: t("Space // the key"),
  forward: t("Right arrow // the key"),
  last: t("End // the key"),
};

/**
 * The buttons, keys and settings that move the playhead.
 *
 * @param {Playhead} playhead
 * @param {Recording} recording
 * @param {boolean} isTimeLapse whether it begins as one
 * @param {() => void} onUse called before any of them acts
 * @returns {() => void} shows where it stands
 */
export function mountPlaybackControls(playhead, recording, isTimeLapse, onUse) {
  const slider = byId("position", HTMLInputElement);
  const toggle = byId("toggle");
  slider.addEventListener("input", onUse);
  slider.addEventListener("input", () => playhead.seekFollowed(slider.valueAsNumber));

  const controls = [
    { id: "first", keys: ["Home"], run: () => playhead.seek(1) },
    { id: "back", keys: ["ArrowLeft", "PageUp"], run: () => playhead.step(-1) },
    { id: "toggle", keys: [" "], run: () => playhead.toggle() },
    { id: "forward", keys: ["ArrowRight", "PageDown"], run: () => playhead.step(1) },
    { id: "last", keys: ["End"], run: () => playhead.seek(Infinity) },
  ];
  for (const { id, run } of controls) {
    byId(id).addEventListener("click", onUse);
    byId(id).addEventListener("click", run);
  }
  for (const [id, name] of Object.entries(KEY_NAMES)) byId(id).title = name;

  // Space plays and pauses, unless it is how someone who came by Tab presses their button.
  let cameByTab = false;
  addEventListener("pointerdown", () => (cameByTab = false));
  addEventListener("keydown", (event) => {
    cameByTab ||= event.key === "Tab";
    const isOwnKey =
      cameByTab &&
      event.target !== slider &&
      (isTyping(event) || (event.key === " " && event.target instanceof HTMLButtonElement));
    const control = controls.find(({ keys }) => keys.includes(event.key));
    if (
      !control ||
      isOwnKey ||
      event.altKey ||
      event.metaKey ||
      document.querySelector("dialog[open]")
    )
      return;
    event.preventDefault();
    onUse();
    control.run();
  });

  const [speed, pace, follow] = ["speed", "pace", "follow"].map((id) =>
    byId(id, HTMLSelectElement),
  );
  for (const option of speed.options)
    option.text = `${Number(option.value).toLocaleString(locale)}×`;
  /** Players come and change their names as steps load. An open list must not be made anew. */
  const listPlayers = () =>
    Object.entries(recording.last.players).forEach(([id, player], index) =>
      setText(
        follow.options[index + 1] ?? follow.appendChild(new Option("", id)),
        markedName(player),
      ),
    );
  const takeSettings = () => {
    playhead.speed = Number(speed.value);
    playhead.skipsIdle = pace.value === "skip";
    playhead.isTimeLapse = pace.value === "lapse";
    playhead.fixedMillis = Number(pace.value) || 0;
    playhead.following = follow.value || undefined;
    playhead.retime();
  };
  if (isTimeLapse) {
    pace.value = "lapse";
    takeSettings();
  }
  for (const setting of [speed, pace, follow]) {
    setting.addEventListener("change", onUse);
    setting.addEventListener("change", takeSettings);
  }
  follow.addEventListener("change", () => playhead.seekFollowed(playhead.awaited ?? playhead.seq));

  return () => {
    const name = playhead.playing ? t("Pause // a recording") : t("Play // a recording");
    if (toggle.getAttribute("aria-label") !== name) {
      toggle.setAttribute("aria-label", name);
      toggle.replaceChildren(icon(playhead.playing ? "pause" : "play"));
    }
    slider.max = `${recording.total}`;
    slider.valueAsNumber = playhead.awaited ?? playhead.seq;
    listPlayers();
    if (playhead.following && follow.value !== playhead.following)
      follow.value = playhead.following;
    const step = t("Step {step} of {total} // short", {
      step: playhead.seq,
      total: recording.total,
    });
    setText(byId("counter"), `${step} · ${stopwatch(recording.step(playhead.seq).played)}`);
  };
}
