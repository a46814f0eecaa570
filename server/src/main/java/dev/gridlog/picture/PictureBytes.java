package dev.gridlog.picture;

import dev.gridlog.game.TimeLimit;
import dev.gridlog.limits.Heap;
import javax.imageio.stream.ImageInputStreamImpl;

/**
 * A file as a decoder reads it. Decoders report no progress until the pixels, so this stops them.
 */
final class PictureBytes extends ImageInputStreamImpl {
  private static final int SMALL_FILE_BYTES = 1 << 20;
  private static final int READS_BETWEEN_CHECKS = 256;

  /** The WebP decoder looks ahead past a whole file's end, and makes up the rest of a cut one. */
  private static final int MOST_READS_PAST_THE_END = 200;

  private final byte[] file;
  private final TimeLimit limit;
  private int reads;
  private int readsPastTheEnd;

  PictureBytes(byte[] file, TimeLimit limit) {
    this.file = file;
    this.limit = limit;
  }

  /** Told a small file's length, the WebP decoder refuses a plain picture as too well packed. */
  @Override
  public long length() {
    return file.length < SMALL_FILE_BYTES ? -1 : file.length;
  }

  @Override
  public int read() {
    return hasMore() ? file[(int) streamPos++] & 0xFF : -1;
  }

  @Override
  public int read(byte[] into, int offset, int length) {
    if (length == 0) {
      return 0;
    } else if (!hasMore()) {
      return -1;
    }
    int count = (int) Math.min(length, file.length - streamPos);
    System.arraycopy(file, (int) streamPos, into, offset, count);
    streamPos += count;
    return count;
  }

  private boolean hasMore() {
    bitOffset = 0;
    if (++reads % READS_BETWEEN_CHECKS == 0) {
      limit.check();
      // A WebP of 160 kB can have code tables of 300 MB.
      Heap.requireRoom();
    }
    if (streamPos >= file.length && ++readsPastTheEnd > MOST_READS_PAST_THE_END) {
      throw new IllegalArgumentException("the file ends too early");
    }
    return streamPos < file.length;
  }
}
