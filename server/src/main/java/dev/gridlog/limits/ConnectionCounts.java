package dev.gridlog.limits;

import static dev.gridlog.protocol.ErrorCode.BUSY;
import static dev.gridlog.protocol.ErrorCode.RATE_LIMITED;
import static dev.gridlog.protocol.Phrase.phrase;

import java.util.HashMap;
import java.util.Map;

/** Counts what is open at once, in all and by address. Thread-safe. */
public final class ConnectionCounts {
  private final String what;
  private final int most;
  private final int mostPerAddress;
  private final Map<String, Integer> byAddress = new HashMap<>();
  private int size;

  /** {@code what} is counted, in the plural. */
  public ConnectionCounts(String what, int most, int mostPerAddress) {
    this.what = what;
    this.most = most;
    this.mostPerAddress = mostPerAddress;
  }

  /** Throws a {@link Refusal} if one more would be too many. */
  public synchronized void requireRoom(String address) {
    if (byAddress.getOrDefault(address, 0) >= mostPerAddress) {
      throw LimitReached.refusal(
          what + " from one address",
          RATE_LIMITED,
          phrase(
              "one address may have {most} {what} at once // what is an English word, such as connections",
              mostPerAddress,
              what));
    }
    if (size >= most) {
      throw LimitReached.refusal(
          what,
          BUSY,
          phrase(
              "the server has {most} {what}, which is the most; try again later // what is an English word, such as connections",
              most,
              what));
    }
  }

  /** Counts one more, or throws a {@link Refusal}. */
  public synchronized void enter(String address) {
    requireRoom(address);
    byAddress.merge(address, 1, Integer::sum);
    size++;
  }

  public synchronized void leave(String address) {
    byAddress.computeIfPresent(address, (same, count) -> count == 1 ? null : count - 1);
    size--;
  }
}
