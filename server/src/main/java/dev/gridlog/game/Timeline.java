package dev.gridlog.game;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Every value that each part has had, so that a rewind costs by the parts and not by the log. */
final class Timeline {
  /** One part's values, oldest first. Seqs only rise, so a list does what a tree would. */
  private static final class Values {
    private long[] seqs = new long[1];
    private final List<Write> writes = new ArrayList<>(1);

    void add(long seq, Write write) {
      int size = writes.size();
      if (size > 0 && seqs[size - 1] == seq) {
        writes.set(size - 1, write);
        return;
      }
      if (size == seqs.length) {
        seqs = Arrays.copyOf(seqs, 2 * size);
      }
      seqs[size] = seq;
      writes.add(write);
    }

    Write at(long seq, Write beforeAny) {
      int found = Arrays.binarySearch(seqs, 0, writes.size(), seq);
      int latest = found >= 0 ? found : -found - 2;
      return latest < 0 ? beforeAny : writes.get(latest);
    }
  }

  private final Map<Write, Values> parts = new LinkedHashMap<>();

  void note(long seq, Write write) {
    parts.computeIfAbsent(write.erased(), part -> new Values()).add(seq, write);
  }

  /** The writes that make every part what it was at {@code seq}. */
  List<Write> changesBackTo(long seq) {
    List<Write> changes = new ArrayList<>();
    parts.forEach(
        (empty, values) -> {
          Write old = values.at(seq, empty);
          if (!old.equals(values.at(Long.MAX_VALUE, empty))) {
            changes.add(old);
          }
        });
    return changes;
  }
}
