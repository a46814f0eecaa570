package dev.gridlog.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridlog.game.TimeLimit;
import dev.gridlog.protocol.ErrorCode;
import dev.gridlog.protocol.Refusal;

/** What an upload goes through, for the fuzzer. */
public final class Uploads {
  /** A larger picture is only slow. */
  private static final long MOST_HEAP_BYTES = 1_000_000;

  private Uploads() {}

  /**
   * Throws a {@link Refusal}, or checks that the result is a picture which a save could bring back.
   */
  public static void convert(byte[] file) {
    PictureReader.Decoded decoded =
        PictureReader.read(
            file,
            bytes -> {
              if (bytes > MOST_HEAP_BYTES) {
                throw new Refusal(ErrorCode.TOO_LARGE, "this is too large");
              }
            },
            TimeLimit.NONE);
    assertThat(FileFacts.isAsStored(PictureWriter.jpegOf(PictureWriter.upright(decoded)))).isTrue();
  }
}
