/** @import { Playhead } from "./playhead.js" */
/** @import { Reel } from "./reel.js" */
import { byId, icon, setText } from "../ui/dom.js";
import { isTyping } from "../ui/keys.js";
import { stopwatch } from "../words.js";
import { paintTimeline } from "./timeline.js";

/**
 * The buttons, keys and settings that move the playhead.
 *
 * @param {Playhead} head
 * @param {Reel} reel
 * @returns {() => void} shows where it stands
 */
export function mountTransport(head, reel) {
  const slider = byId("position", HTMLInputElement);
  const toggle = byId("toggle");
  slider.max = `${reel.length}`;
  slider.addEventListener("input", () => head.seek(slider.valueAsNumber));
  paintTimeline(byId("ticks", HTMLCanvasElement), reel);

  const controls = [
    { id: "first", keys: ["Home"], run: () => head.seek(1) },
    { id: "back", keys: ["ArrowLeft", "PageUp"], run: () => head.step(-1) },
    { id: "toggle", keys: [" "], run: () => head.toggle() },
    { id: "forward", keys: ["ArrowRight", "PageDown"], run: () => head.step(1) },
    { id: "last", keys: ["End"], run: () => head.seek(reel.length) },
  ];
  for (const { id, run } of controls) byId(id).addEventListener("click", run);

  // Space plays and pauses, unless it is how someone who came by Tab presses their button.
  let cameByTab = false;
  addEventListener("pointerdown", () => (cameByTab = false));
  addEventListener("keydown", (event) => {
    cameByTab ||= event.key === "Tab";
    const isOwnKey =
      cameByTab &&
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
    control.run();
  });

  const [speed, pace, follow] = ["speed", "pace", "follow"].map((id) =>
    byId(id, HTMLSelectElement),
  );
  follow.append(...Object.entries(reel.last.players).map(([id, { name }]) => new Option(name, id)));
  const takeSettings = () => {
    head.speed = Number(speed.value);
    head.skipsIdle = pace.value === "skip";
    head.fixedMillis = Number(pace.value) || 0;
    head.following = follow.value || undefined;
    head.retime();
  };
  for (const setting of [speed, pace, follow]) setting.addEventListener("change", takeSettings);

  return () => {
    const name = head.playing ? "Pause" : "Play";
    if (toggle.getAttribute("aria-label") !== name) {
      toggle.setAttribute("aria-label", name);
      toggle.replaceChildren(icon(name.toLowerCase()));
    }
    slider.valueAsNumber = head.seq;
    setText(
      byId("counter"),
      `Step ${head.seq} of ${reel.length} · ${stopwatch(reel.step(head.seq).played)}`,
    );
  };
}
