import { execFileSync } from "node:child_process";

const FRAMES_A_SECOND = 5;

/** One palette for all frames, and no dither, which would blur the print. */
const TO_GIF = "split[a][b];[a]palettegen[colours];[b][colours]paletteuse=dither=none";

const STAGE = `<!doctype html>
  <style>
    body { display: flex; gap: 24px; width: max-content; margin: 0; padding: 20px; background: #dfe5ef }
    img { align-self: start; border: 8px solid #232b3a; border-radius: 18px }
    img + img { border-radius: 28px }
  </style>`;

/** Films some screens side by side, frame by frame, so that a slow machine makes the same film. */
export class Animation {
  #frames = [];

  /**
   * @param stage an empty page, on which each frame is put together
   * @param pages those to film
   */
  constructor(stage, pages) {
    this.stage = stage;
    this.pages = pages;
  }

  /** Shows the screens as they are now, for so long. */
  async hold(seconds) {
    const shots = await Promise.all(this.pages.map((page) => page.screenshot()));
    const images = shots.map(
      (png) => `<img src="data:image/png;base64,${png.toString("base64")}">`,
    );
    await this.stage.setContent(STAGE + images.join(""));
    const frame = await this.stage.locator("body").screenshot();
    this.#frames.push(...Array(Math.round(seconds * FRAMES_A_SECOND)).fill(frame));
  }

  /** Writes a GIF that loops. It needs ffmpeg on the path. */
  save(file) {
    const source = ["-f", "image2pipe", "-framerate", `${FRAMES_A_SECOND}`, "-i", "-"];
    execFileSync("ffmpeg", ["-v", "error", "-y", ...source, "-filter_complex", TO_GIF, file], {
      input: Buffer.concat(this.#frames),
    });
  }
}
