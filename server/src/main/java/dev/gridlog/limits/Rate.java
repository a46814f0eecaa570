package dev.gridlog.limits;

import static dev.gridlog.protocol.ErrorCode.RATE_LIMITED;
import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.protocol.Refusal;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.TimeMeter;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** One user's bucket of tokens. Thread-safe. */
public final class Rate {
  private final Limits.Pace pace;

  /** Absent when rates are lifted. */
  private final @Nullable Bucket bucket;

  Rate(Limits.Pace pace, @Nullable TimeMeter clock) {
    this.pace = pace;
    this.bucket =
        clock == null
            ? null
            : Bucket.builder()
                .withCustomTimePrecision(clock)
                .addLimit(
                    limit ->
                        limit
                            .capacity(pace.burst())
                            .refillGreedy(pace.perSecond(), Duration.ofSeconds(1)))
                .build();
  }

  public boolean tryTake() {
    return bucket == null || bucket.tryConsume(1);
  }

  /** Takes one token, or throws a {@link Refusal}. */
  public void take() {
    if (!tryTake()) {
      throw refusal();
    }
  }

  /** Throws a {@link Refusal} if nothing is left, and takes nothing. */
  public void requireSome() {
    if (bucket != null && bucket.getAvailableTokens() <= 0) {
      throw refusal();
    }
  }

  /** Takes a cost that was known only afterwards, even into debt. */
  public void charge(long tokens) {
    var unused = chargeAndWaitMillis(tokens);
  }

  /** Like {@link #charge}, and returns the time until the debt is paid. */
  public long chargeAndWaitMillis(long tokens) {
    return bucket == null || tokens <= 0
        ? 0
        : Math.floorDiv(bucket.consumeIgnoringRateLimits(tokens) + 999_999, 1_000_000);
  }

  Refusal refusal() {
    return LimitReached.refusal(
        pace.what().toString(),
        RATE_LIMITED,
        phrase(
            "too many {what}: after a burst of {burst}, the limit is {rate} a second",
            pace.what(),
            pace.burst(),
            pace.perSecond()));
  }
}
