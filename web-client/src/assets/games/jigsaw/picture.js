/** @param {number} seed @returns {() => number} the same numbers from 0 to 1 for the same seed */
export function seededRandom(seed) {
  let state = seed | 0;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
}

/**
 * Paints a puzzle's picture, in units of a piece. Its colour tells roughly where a piece belongs,
 * and shapes that cross the edges tell which piece is next to it.
 *
 * @type {(context: CanvasRenderingContext2D, rows: number, columns: number, seed: number) => void}
 */
export function paintPicture(context, rows, columns, seed) {
  const random = seededRandom(seed);
  const firstHue = 360 * random();
  /** @type {(x: number, y: number) => number} */
  const hueAt = (x, y) => firstHue + (230 * y) / rows + (80 * x) / columns;

  const bands = Math.ceil(rows * 1.3) + 2;
  for (let band = 0; band < bands; band++) {
    const top = (band * rows) / (bands - 1) - 0.7;
    const [phase, length, height] = [7 * random(), 0.6 + 1.2 * random(), 0.15 + 0.3 * random()];
    const tint = context.createLinearGradient(0, 0, columns, 0);
    for (const x of [0, 0.5, 1])
      tint.addColorStop(x, `hsl(${hueAt(x * columns, top)} 68% ${band % 2 ? 56 : 70}%)`);
    context.fillStyle = tint;
    context.beginPath();
    for (let x = 0; x < columns + 0.1; x += 0.1)
      context.lineTo(x, top + height * Math.sin(phase + x / length));
    context.lineTo(columns, top + 3);
    context.lineTo(0, top + 3);
    context.fill();
  }

  for (let count = 0; count < rows * columns * 0.8 + 2; count++) {
    const [x, y, radius] = [columns * random(), rows * random(), 0.14 + 0.55 * random() ** 2];
    const hue = hueAt(x, y) + 100 + 160 * random();
    const petals = [0, 0, 5, 6, 8, 12][Math.floor(6 * random())];
    [1, 0.62, 0.28].forEach((scale, ring) => {
      context.fillStyle = `hsl(${hue + 25 * ring} 80% ${[44, 90, 30][ring]}%)`;
      context.beginPath();
      for (let angle = 0; angle < 2 * Math.PI; angle += 0.06) {
        const reach =
          radius * scale * (1 + (petals && ring < 2 ? 0.2 : 0) * Math.cos(petals * angle));
        context.lineTo(x + reach * Math.cos(angle), y + reach * Math.sin(angle));
      }
      context.fill();
    });
  }
}
