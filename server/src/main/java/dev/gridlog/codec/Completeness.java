package dev.gridlog.codec;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;

import dev.gridlog.protocol.Refusal;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks that a record from a save file has every part that is not marked {@code @Nullable}. */
final class Completeness {
  private Completeness() {}

  static void require(@Nullable Object value, String name) {
    if (value == null) {
      throw new Refusal(BAD_REQUEST, name + " is missing");
    } else if (value instanceof Collection<?> items) {
      items.forEach(item -> require(item, "an element of " + name));
    } else if (value instanceof Map<?, ?> members) {
      require(members.values(), name);
    } else if (value instanceof Record record) {
      for (RecordComponent component : record.getClass().getRecordComponents()) {
        Object part = read(record, component);
        if (part != null || !component.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
          require(part, component.getName());
        }
      }
    }
  }

  private static @Nullable Object read(Record record, RecordComponent component) {
    try {
      Method accessor = component.getAccessor();
      accessor.setAccessible(true);
      return accessor.invoke(record);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("a record's accessor cannot fail", e);
    }
  }
}
