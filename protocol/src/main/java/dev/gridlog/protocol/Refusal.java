package dev.gridlog.protocol;

import java.util.Objects;

/** A request that is turned down, with a message that is fit to show to whoever sent it. */
public final class Refusal extends RuntimeException {
  private final ErrorCode code;

  public Refusal(ErrorCode code, String message) {
    // Refusals are part of ordinary play, so they skip the cost of a stack trace.
    super(message, null, false, false);
    this.code = code;
  }

  public ErrorCode code() {
    return code;
  }

  @Override
  public String getMessage() {
    return Objects.requireNonNull(super.getMessage());
  }
}
