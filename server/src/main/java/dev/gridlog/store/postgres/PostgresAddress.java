package dev.gridlog.store.postgres;

import dev.gridlog.store.StoreException;
import org.jspecify.annotations.Nullable;
import org.postgresql.ds.PGSimpleDataSource;

/** Where a PostgreSQL database is. Whatever it prints has no password in it. */
public final class PostgresAddress {
  private static final int CONNECT_SECONDS = 5;
  private static final int SILENCE_SECONDS = 15;

  /** Held, or its level would be collected with it. The driver logs a bad URL whole. */
  private static final java.util.logging.Logger DRIVER_LOG =
      java.util.logging.Logger.getLogger("org.postgresql");

  private final String url;
  private final @Nullable String password;
  private final String name;

  /**
   * Throws a {@link StoreException} for what is no such URL. One in the URL wins over {@code
   * password}.
   */
  public PostgresAddress(String url, @Nullable String password) {
    DRIVER_LOG.setLevel(java.util.logging.Level.OFF);
    this.url = HostedUrl.toJdbc(url.strip());
    this.password = password;
    this.name = this.url.replaceFirst("(?s)[?;&].*", "");
    if (name.contains("@") || org.postgresql.Driver.parseURL(this.url, null) == null) {
      throw new StoreException(
          "a database URL must look like postgres://USER:PASSWORD@HOST:5432/DATABASE, with any / @ ? or % in the"
              + " password percent-encoded, or like jdbc:postgresql://HOST:5432/DATABASE?user=NAME");
    }
  }

  /** Unpooled. */
  PGSimpleDataSource source() {
    PGSimpleDataSource source = new PGSimpleDataSource();
    source.setURL(url);
    if (source.getPassword() == null) {
      source.setPassword(password);
    }
    source.setApplicationName("gridlog");
    source.setConnectTimeout(CONNECT_SECONDS);
    source.setSocketTimeout(SILENCE_SECONDS);
    // The detail of an error can quote a row, with its ids.
    source.setLogServerErrorDetail(false);
    return source;
  }

  /** For connections that may go through a {@link Pooler}. */
  PGSimpleDataSource unpreparedSource() {
    PGSimpleDataSource source = source();
    source.setPrepareThreshold(0);
    return source;
  }

  @Override
  public String toString() {
    return name;
  }
}
