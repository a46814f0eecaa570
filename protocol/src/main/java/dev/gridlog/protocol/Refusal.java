package dev.gridlog.protocol;

import java.util.Objects;

/** A request that is turned down, with a message that is fit to show to whoever sent it. */
public final class Refusal extends RuntimeException {
  private final ErrorCode code;
  private final transient Phrase phrase;

  /** One in English alone, for a mistake that only a program or an operator can make. */
  public Refusal(ErrorCode code, String message) {
    this(code, Phrase.verbatim(message));
  }

  public Refusal(ErrorCode code, Phrase phrase) {
    // Refusals are part of ordinary play, so they skip the cost of a stack trace.
    super(phrase.toString(), null, false, false);
    this.code = code;
    this.phrase = phrase;
  }

  public Phrase phrase() {
    return phrase;
  }

  public ErrorCode code() {
    return code;
  }

  @Override
  public String getMessage() {
    return Objects.requireNonNull(super.getMessage());
  }
}
