package dev.gridlog.codec;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.zip.CRC32C;
import org.pcollections.OrderedPMap;
import org.pcollections.TreePMap;

/**
 * The stored form of a snapshot's parts: JSON or plain bytes, behind a checksum. A damaged snapshot
 * could otherwise pass for a state that never was. Thread-safe.
 */
public final class SnapshotCodec {
  @SuppressWarnings({"unused", "DoNotCallSuggester"}) // It tells Jackson how to make one.
  private abstract static class SortedMaps {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static <K extends Comparable<? super K>, V> TreePMap<K, V> from(
        Map<? extends K, ? extends V> map) {
      throw new UnsupportedOperationException();
    }
  }

  @SuppressWarnings({"unused", "DoNotCallSuggester"}) // Likewise.
  private abstract static class OrderedMaps {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static <K, V> OrderedPMap<K, V> from(Map<? extends K, ? extends V> map) {
      throw new UnsupportedOperationException();
    }
  }

  private static final JsonMapper JSON =
      JsonMapper.builder()
          .addMixIn(TreePMap.class, SortedMaps.class)
          .addMixIn(OrderedPMap.class, OrderedMaps.class)
          .visibility(PropertyAccessor.IS_GETTER, JsonAutoDetect.Visibility.NONE)
          .defaultPropertyInclusion(
              JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
          .build();

  private SnapshotCodec() {}

  public static byte[] encode(Object record) {
    try {
      return withChecksum(JSON.writeValueAsBytes(record));
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads a record with one type parameter, or throws. */
  public static <T> T decode(byte[] stored, Class<T> record, Class<?> parameter) {
    JavaType type = JSON.getTypeFactory().constructParametricType(record, parameter);
    try {
      return JSON.readValue(checked(stored), type);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static byte[] withChecksum(byte[] content) {
    return ByteBuffer.allocate(content.length + Integer.BYTES)
        .put(content)
        .putInt(checksumOf(content))
        .array();
  }

  /** Gives the content back, or throws. */
  public static byte[] checked(byte[] stored) {
    byte[] content = Arrays.copyOf(stored, stored.length - Integer.BYTES);
    if (ByteBuffer.wrap(stored).getInt(content.length) != checksumOf(content)) {
      throw new IllegalArgumentException("its checksum is wrong");
    }
    return content;
  }

  private static int checksumOf(byte[] content) {
    CRC32C checksum = new CRC32C();
    checksum.update(content);
    return (int) checksum.getValue();
  }
}
