package dev.gridlog.cli;

import dev.gridlog.boggle.BoggleGame;
import dev.gridlog.boggle.words.Vocabulary;
import dev.gridlog.game.Game;
import dev.gridlog.jigsaw.JigsawGame;
import dev.gridlog.kakuro.Kakuro;
import java.security.SecureRandom;
import java.util.List;
import java.util.function.Supplier;

/** Every game that the program has. */
final class Games {
  private Games() {}

  /** For a server. The vocabulary may still be loading. */
  static List<Game> all(Supplier<Vocabulary> vocabulary) {
    return List.of(new Kakuro(), new BoggleGame(vocabulary, new SecureRandom()), new JigsawGame());
  }

  /** For reading logs, which takes no word list. */
  static List<Game> forReplay() {
    return all(
        () -> {
          throw new IllegalStateException("a replay asked for the word list");
        });
  }
}
