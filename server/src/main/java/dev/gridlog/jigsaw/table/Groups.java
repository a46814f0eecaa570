package dev.gridlog.jigsaw.table;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/**
 * What a table's spots add up to: which pieces are joined, and where each is. A group that has been
 * locked keeps its head, so the frame holds several. Immutable.
 */
public final class Groups {
  private static final int UNKNOWN = -1;

  final Pieces pieces;
  private final IntFunction<Spot> spots;
  private final int[] heads;
  private final int[] sizes;
  private final boolean hasRing;

  Groups(Pieces pieces, IntFunction<Spot> spots) {
    this.pieces = pieces;
    this.spots = spots;
    heads = new int[pieces.count()];
    sizes = new int[pieces.count()];
    Arrays.fill(heads, UNKNOWN);
    hasRing = !all().allMatch(this::findHead);
  }

  /** False if the pieces that it is on lead back to one of themselves. */
  private boolean findHead(int piece) {
    Deque<Integer> chain = new ArrayDeque<>();
    int last = piece;
    while (heads[last] == UNKNOWN && chain.size() <= heads.length) {
      String on = spots.apply(last).on();
      if (on == null || on.equals(Spot.FRAME)) {
        heads[last] = last;
      } else {
        chain.push(last);
        last = pieces.numberOf(on);
      }
    }
    int head = heads[last];
    if (head != UNKNOWN) {
      chain.forEach(each -> heads[each] = head);
      sizes[head]++;
    }
    return head != UNKNOWN;
  }

  IntStream all() {
    return IntStream.range(0, heads.length);
  }

  int headOf(int piece) {
    return heads[piece];
  }

  int sizeOf(int piece) {
    return sizes[heads[piece]];
  }

  boolean isLocked(int piece) {
    return spots.apply(heads[piece]).on() != null;
  }

  boolean isLoose(int piece) {
    return sizeOf(piece) == 1 && !isLocked(piece);
  }

  boolean areJoined(int piece, int other) {
    return heads[piece] == heads[other] || (isLocked(piece) && isLocked(other));
  }

  Pose poseOf(int piece) {
    return isLocked(piece)
        ? pieces.inFrame(piece)
        : pieces.poseOf(piece, heads[piece], requireNonNull(spots.apply(heads[piece]).at()));
  }

  public Pose poseOf(String piece) {
    return poseOf(pieces.numberOf(piece));
  }

  public boolean isLocked(String piece) {
    return isLocked(pieces.numberOf(piece));
  }

  /** Whether it lies by itself. */
  public boolean isLoose(String piece) {
    return isLoose(pieces.numberOf(piece));
  }

  public boolean areJoined(String piece, String other) {
    return areJoined(pieces.numberOf(piece), pieces.numberOf(other));
  }

  /**
   * Whether real pieces could lie so: no group has parts that do not touch, or is off the table.
   */
  public boolean arePossible() {
    if (hasRing) {
      return false;
    }
    boolean[] reached = new boolean[heads.length];
    Deque<Integer> open = new ArrayDeque<>();
    Map<Integer, Integer> oneOnTable = new HashMap<>();
    all()
        .filter(piece -> pieces.setup().keptOnTable(poseOf(piece)).equals(poseOf(piece)))
        .forEach(piece -> oneOnTable.putIfAbsent(heads[piece], piece));
    open.addAll(oneOnTable.values());
    while (!open.isEmpty()) {
      int piece = open.pop();
      if (!reached[piece]) {
        reached[piece] = true;
        pieces.neighboursOf(piece).stream()
            .filter(it -> heads[it] == heads[piece])
            .forEach(open::push);
      }
    }
    return all().allMatch(piece -> reached[piece]);
  }

  /**
   * Whether anything has been joined, since this piece was, to its group; or in the frame, beside
   * that group.
   *
   * @param joinedAt gives 0 for a piece whose joining does not count
   */
  public boolean isBuiltOn(String piece, long since, ToLongFunction<String> joinedAt) {
    int head = heads[pieces.numberOf(piece)];
    return !isLoose(head)
        && all()
            .filter(member -> heads[member] == head)
            .anyMatch(
                member ->
                    joinedAt.applyAsLong(pieces.nameOf(member)) > since
                        || pieces.neighboursOf(member).stream()
                            .filter(other -> areJoined(member, other))
                            .anyMatch(
                                other ->
                                    joinedAt.applyAsLong(pieces.nameOf(heads[other])) > since));
  }

  List<Integer> membersOf(int piece) {
    return all().filter(other -> heads[other] == heads[piece]).boxed().toList();
  }
}
