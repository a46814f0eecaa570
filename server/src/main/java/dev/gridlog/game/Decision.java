package dev.gridlog.game;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.WRONG_PHASE;
import static dev.gridlog.protocol.Phrase.phrase;
import static java.util.Objects.requireNonNull;

import dev.gridlog.game.text.Quote;
import dev.gridlog.protocol.MergePatch;
import dev.gridlog.protocol.Phrase;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Wire;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a command leads to. Play appends its events, and a save is held to its check. */
public sealed interface Decision<E> {
  static <E> Decision<E> of(E event) {
    return new Known<>(event, true);
  }

  /** The command is fine, and changes nothing. */
  static <E> Decision<E> nothing() {
    return new Known<>(null, false);
  }

  /** Play leaves out an event that would change nothing, though a save may hold it. */
  static <E> Decision<E> unless(boolean changesNothing, E event) {
    return new Known<>(event, !changesNothing);
  }

  /**
   * Events that come of chance, a word list or a solver. That work is not repeated for a save: each
   * of its events only has to pass {@code check}, which throws a {@link Refusal}.
   */
  static <E, T extends E> Computed<E> computed(
      Class<T> type, Function<TimeLimit, List<T>> work, Consumer<T> check) {
    return new Computed<>(
        limit -> List.copyOf(work.apply(limit)),
        saved -> {
          if (!type.isInstance(saved)) {
            throw mismatch("type");
          }
          check.accept(type.cast(saved));
        },
        null);
  }

  /** Appended together or not at all. */
  List<E> events(TimeLimit limit);

  /** Throws a {@link Refusal} unless this could have led to the event. */
  void check(Object saved);

  /** See {@link Computed#slowly}. Absent if the events can be had at once. */
  default @Nullable Object slowInput() {
    return null;
  }

  record Known<E>(@Nullable E event, boolean isAppended) implements Decision<E> {
    @Override
    public List<E> events(TimeLimit limit) {
      return isAppended ? List.of(requireNonNull(event)) : List.of();
    }

    @Override
    public void check(Object saved) {
      if (event == null || !event.getClass().isInstance(saved)) {
        throw mismatch("type");
      } else if (!event.equals(saved)) {
        throw mismatch(MergePatch.between(Wire.tree(saved), Wire.tree(event)).fieldNames().next());
      }
    }
  }

  record Computed<E>(
      Function<TimeLimit, List<E>> work,
      Consumer<Object> test,
      @Override @Nullable Object slowInput)
      implements Decision<E> {
    /**
     * Has the work run away from the session, so that play goes on. Afterwards the command is
     * decided again, and the result is used only if {@code input}, which stands for all that the
     * work reads, is still equal.
     */
    public Decision<E> slowly(Object input) {
      return new Computed<>(work, test, input);
    }

    @Override
    public List<E> events(TimeLimit limit) {
      return work.apply(limit);
    }

    @Override
    public void check(Object saved) {
      test.accept(saved);
    }
  }

  /** Refuses a command that comes at the wrong time. */
  static void requirePhase(boolean holds, String otherwise) {
    if (!holds) {
      throw new Refusal(WRONG_PHASE, otherwise);
    }
  }

  /** The same, in words that a page can translate. */
  static void requirePhase(boolean holds, Phrase otherwise) {
    if (!holds) {
      throw new Refusal(WRONG_PHASE, otherwise);
    }
  }

  /** Refuses a field that should name an event of the log, whose newest is {@code head}. */
  static void requireSeq(String field, long seq, long head) {
    if (seq < 1 || seq > head) {
      throw new Refusal(
          BAD_REQUEST, phrase("{field} must be from 1 to {newest}, the newest event", field, head));
    }
  }

  private static Refusal mismatch(String field) {
    return new Refusal(BAD_REQUEST, "its field " + Quote.of(field) + " is not what the rules give");
  }
}
