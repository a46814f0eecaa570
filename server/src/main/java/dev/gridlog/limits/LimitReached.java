package dev.gridlog.limits;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.gridlog.protocol.ErrorCode;
import dev.gridlog.protocol.Phrase;
import dev.gridlog.protocol.Refusal;
import io.micrometer.core.instrument.Metrics;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Tells the operator that a limit was reached, without letting a flood fill the log. */
public final class LimitReached {
  private static final Logger LOG = LoggerFactory.getLogger(LimitReached.class);
  private static final Cache<String, Boolean> LATELY_LOGGED =
      Caffeine.newBuilder().expireAfterWrite(Duration.ofMinutes(1)).build();

  private LimitReached() {}

  /** Returns the refusal for the client. {@code limit} is one of a few fixed names. */
  public static Refusal refusal(String limit, ErrorCode code, Phrase message) {
    if (LATELY_LOGGED.asMap().putIfAbsent(limit, true) == null) {
      LOG.warn("A limit was reached: {}", message);
    }
    Metrics.counter("gridlog.limits.reached", "limit", limit).increment();
    return new Refusal(code, message);
  }
}
