package dev.gridlog.game;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Every value that each part has had, so that a rewind costs by the parts and not by the log. */
final class Timeline {
  private final Map<Write, NavigableMap<Long, Write>> parts = new LinkedHashMap<>();

  void note(long seq, Write write) {
    parts.computeIfAbsent(write.erased(), part -> new TreeMap<>()).put(seq, write);
  }

  /** The writes that make every part what it was at {@code seq}. */
  List<Write> changesBackTo(long seq) {
    List<Write> changes = new ArrayList<>();
    parts.forEach(
        (empty, values) -> {
          Map.Entry<Long, Write> then = values.floorEntry(seq);
          Write old = then == null ? empty : then.getValue();
          if (!old.equals(values.lastEntry().getValue())) {
            changes.add(old);
          }
        });
    return changes;
  }
}
