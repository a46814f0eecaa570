package dev.gridlog.codec;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.gridlog.store.Checksum;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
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
      return Checksum.appendTo(JSON.writeValueAsBytes(record));
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** For a record with one type parameter. The first call for a type has Jackson study it. */
  public static ObjectReader readerOf(Class<?> record, Class<?> parameter) {
    return JSON.readerFor(JSON.getTypeFactory().constructParametricType(record, parameter));
  }

  /** Reads a record, or throws. */
  public static Object decode(byte[] stored, ObjectReader reader) {
    try {
      return reader.readValue(checked(stored));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Gives the content back, or throws. */
  public static byte[] checked(byte[] stored) {
    return Checksum.contentOf(stored)
        .orElseThrow(() -> new IllegalArgumentException("its checksum is wrong"));
  }
}
