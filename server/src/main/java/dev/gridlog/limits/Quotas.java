package dev.gridlog.limits;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.github.bucket4j.TimeMeter;
import java.time.Duration;

/** Each address's quota. Thread-safe. */
public final class Quotas {
  /** Long enough for an unused bucket to have filled up, or nearly. */
  private static final Duration MEMORY = Duration.ofHours(1);

  private final LoadingCache<String, Quota> byAddress;

  public Quotas(TimeMeter clock) {
    byAddress =
        Caffeine.newBuilder()
            .maximumSize(Limits.ADDRESSES)
            .expireAfterAccess(MEMORY)
            .build(address -> new Quota(clock));
  }

  public Quota of(String address) {
    return byAddress.get(address);
  }
}
