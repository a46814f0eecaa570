package dev.gridlog.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.gridlog.limits.Memory;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.protocol.Wire;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/**
 * A log's diffs from its second event on, compressed in blocks to about a tenth. It belongs to the
 * archive's thread.
 */
final class PackedFrames {
  private static final int BLOCK_BYTES = 32 * 1024;
  private static final int BYTES_PER_MAP_ENTRY = 100;

  /** By the seq of their first frame. Each frame is its time, its length, and its line. */
  private final NavigableMap<Long, byte[]> blocks = new TreeMap<>();

  private final Memory.Share memory;
  private ByteArrayOutputStream open = new ByteArrayOutputStream();
  private long sealedTo = 1;
  private long end = 1;
  private int largestBlock;

  PackedFrames(Memory.Share memory) {
    this.memory = memory;
  }

  /** The seq of the last diff that was added. */
  long end() {
    return end;
  }

  /** The seq up to which it can be read. */
  long sealedTo() {
    return sealedTo;
  }

  /** In bytes, when it is not compressed. */
  int largestBlock() {
    return largestBlock;
  }

  void add(ServerMessage.Diff diff) {
    byte[] line = Wire.line(diff).getBytes(UTF_8);
    open.writeBytes(
        ByteBuffer.allocate(Long.BYTES + Integer.BYTES)
            .putLong(diff.at())
            .putInt(line.length)
            .array());
    open.writeBytes(line);
    end = diff.seq();
    if (open.size() >= BLOCK_BYTES) {
      seal();
    }
  }

  /** Makes all that was added readable, or throws a refusal for lack of memory. */
  void seal() {
    if (end == sealedTo) {
      return;
    }
    ByteArrayOutputStream block = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(block)) {
      open.writeTo(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    memory.reserve(memory.bytes() + block.size() + BYTES_PER_MAP_ENTRY);
    blocks.put(sealedTo + 1, block.toByteArray());
    largestBlock = Math.max(largestBlock, open.size());
    sealedTo = end;
    dropUnsealed();
  }

  void dropUnsealed() {
    open = new ByteArrayOutputStream();
    end = sealedTo;
  }

  /** The frames from one seq to another, or as many of them as are in one block. */
  List<Recording.Frame> read(long from, long to) {
    Map.Entry<Long, byte[]> block = requireNonNull(blocks.floorEntry(from));
    ByteBuffer bytes = ByteBuffer.wrap(inflate(block.getValue()));
    List<Recording.Frame> frames = new ArrayList<>();
    for (long seq = block.getKey(); seq <= to && bytes.hasRemaining(); seq++) {
      long at = bytes.getLong();
      int length = bytes.getInt();
      if (seq >= from) {
        frames.add(
            new Recording.Frame(
                seq, at, new String(bytes.array(), bytes.position(), length, UTF_8)));
      }
      bytes.position(bytes.position() + length);
    }
    return frames;
  }

  private static byte[] inflate(byte[] block) {
    try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(block))) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
