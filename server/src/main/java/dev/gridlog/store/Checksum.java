package dev.gridlog.store;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.CRC32C;

/** Four bytes after stored content, by which damage to it is seen. */
public final class Checksum {
  private Checksum() {}

  public static byte[] appendTo(byte[] content) {
    return ByteBuffer.allocate(content.length + Integer.BYTES)
        .put(content)
        .putInt(of(content))
        .array();
  }

  /** Empty if the bytes are damaged. */
  public static Optional<byte[]> contentOf(byte[] stored) {
    if (stored.length < Integer.BYTES) {
      return Optional.empty();
    }
    byte[] content = Arrays.copyOf(stored, stored.length - Integer.BYTES);
    return Optional.of(content).filter(it -> ByteBuffer.wrap(stored).getInt(it.length) == of(it));
  }

  static int of(byte[] content) {
    CRC32C checksum = new CRC32C();
    checksum.update(content);
    return (int) checksum.getValue();
  }
}
