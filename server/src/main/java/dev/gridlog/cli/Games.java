package dev.gridlog.cli;

import dev.gridlog.boggle.BoggleGame;
import dev.gridlog.boggle.words.Vocabulary;
import dev.gridlog.jigsaw.JigsawGame;
import dev.gridlog.kakuro.KakuroGame;
import dev.gridlog.table.Library;
import java.security.SecureRandom;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Every game that the program has. */
final class Games {
  private Games() {}

  /** For a server. A built-in word list takes seconds to load, so it waits for a game of Boggle. */
  static Library forServer(Words words) {
    CompletableFuture<Words> wanted = new CompletableFuture<>();
    CompletableFuture<Vocabulary> vocabulary =
        wanted.thenApplyAsync(it -> new Vocabulary(it.load()));
    Runnable load = () -> wanted.complete(words);
    if (!words.isBuiltIn()) {
      load.run();
    }
    return all(
        () -> {
          load.run();
          return vocabulary.join();
        },
        load);
  }

  /** For reading logs, which takes no word list. */
  static Library forReplay() {
    return all(
        () -> {
          throw new IllegalStateException("a replay asked for the word list");
        },
        () -> {});
  }

  private static Library all(Supplier<Vocabulary> vocabulary, Runnable prefetch) {
    return new Library(
        List.of(
            new KakuroGame(),
            new BoggleGame(vocabulary, prefetch, new SecureRandom()),
            new JigsawGame()));
  }
}
