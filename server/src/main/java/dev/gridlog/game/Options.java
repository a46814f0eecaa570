package dev.gridlog.game;

import dev.gridlog.game.grid.Size;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The {@code options} of a {@code create}, as a record that is read like a command. */
public interface Options<E> {
  /** Decides a log's first event, or throws a {@code Refusal}. */
  Decision<E> create(RandomGenerator random);

  /** The id of the uploaded picture that the game is to use, and its state will name. */
  default @Nullable String upload() {
    return null;
  }

  /** Is called in place of {@link #create} once that picture has been found. */
  default Decision<E> createWithUpload(RandomGenerator random, Size pixels) {
    return create(random);
  }

  /** Whether a text has the form of an uploaded picture's id. */
  static boolean isUpload(@Nullable String picture) {
    return picture != null && picture.matches("[0-9a-f]{32}");
  }
}
