import { crc32, deflateSync } from "node:zlib";

const CHANNELS = [16, 8, 0];
const channel = (colour, shift) => (colour >> shift) & 255;

/**
 * A PNG with a palette, which is a fraction of the size of a browser's own.
 * @param {number[]} pixels row by row, each as 0xRRGGBB
 */
export function palettePng(pixels, width, colours) {
  const boxes = medianCut(pixels, colours);
  const indexes = new Map(boxes.flatMap((box, i) => box.members.map(([colour]) => [colour, i])));
  const height = pixels.length / width;
  // Each row begins with the byte for "no filter".
  const rows = Buffer.alloc((width + 1) * height);
  pixels.forEach((colour, i) => (rows[i + Math.floor(i / width) + 1] = indexes.get(colour)));
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", Buffer.concat([word(width), word(height), Buffer.from([8, 3, 0, 0, 0])])),
    chunk("PLTE", Buffer.from(boxes.flatMap(({ mean }) => mean.map(Math.round)))),
    chunk("IDAT", deflateSync(rows, { level: 9 })),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

/** Splits the box of colours that errs most, along its worst channel, until there are enough. */
function medianCut(pixels, count) {
  const uses = new Map();
  for (const colour of pixels) uses.set(colour, (uses.get(colour) ?? 0) + 1);
  const boxes = [boxOf([...uses])];
  while (boxes.length < count) {
    boxes.sort((a, b) => Math.max(...a.errors) - Math.max(...b.errors));
    if (boxes.at(-1).members.length === 1) break;
    const { members, mean, errors } = boxes.pop();
    const worst = errors.indexOf(Math.max(...errors));
    const isLow = ([colour]) => channel(colour, CHANNELS[worst]) <= mean[worst];
    boxes.push(boxOf(members.filter(isLow)), boxOf(members.filter((it) => !isLow(it))));
  }
  return boxes;
}

function boxOf(members) {
  const sum = (value) => members.reduce((total, [colour, uses]) => total + uses * value(colour), 0);
  const mean = CHANNELS.map((shift) => sum((it) => channel(it, shift)) / sum(() => 1));
  const errors = CHANNELS.map((shift, i) => sum((it) => (channel(it, shift) - mean[i]) ** 2));
  return { members, mean, errors };
}

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

const word = (number) => Buffer.from(number.toString(16).padStart(8, "0"), "hex");
