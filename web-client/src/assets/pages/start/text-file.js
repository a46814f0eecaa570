const MOST_BYTES = 64 * 1024;

/**
 * Reads a small text file, in whichever encoding an editor or a spreadsheet saved it.
 * @param {Blob} file
 * @throws {Error} with a message for the user
 */
export async function readTextFile(file) {
  if (file.size > MOST_BYTES) {
    throw new Error(`this file has ${Math.ceil(file.size / 1024)} KB, too much for a puzzle`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = decode(bytes);
  if (text.includes("\0")) throw new Error("this is not a text file");
  return text;
}

/** @param {Uint8Array} bytes */
function decode(bytes) {
  const [first, second] = bytes;
  // Without a byte order mark, UTF-16 shows by the zero beside its first letter.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) {
    return new TextDecoder("utf-16le").decode(bytes);
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) {
    return new TextDecoder("utf-16be").decode(bytes);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
