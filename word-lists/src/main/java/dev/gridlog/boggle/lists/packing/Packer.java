package dev.gridlog.boggle.lists.packing;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import dev.gridlog.boggle.lists.Language;
import dev.gridlog.boggle.lists.PackedWords;
import dev.gridlog.boggle.lists.Word;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;

/** Packs each language's words. That takes a while, so it is done again only after a change. */
public final class Packer {
  private static final int LETTERS_IN_MIX = 1_000;

  /** Longer words are seldom on a board, and have more endings than anything else. */
  private static final int LONGEST_IN_MIX = 5;

  /** Each may take a third of the heap. */
  private static final int AT_ONCE = 2;

  private Packer() {}

  /** Takes the module's folder, that of the npm packages, and that of the classes. */
  public static void main(String[] args)
      throws IOException, InterruptedException, ExecutionException {
    Path module = Path.of(args[0]);
    Dictionaries data = new Dictionaries(Path.of(args[1]));
    Path classes = Path.of(args[2], PackedWords.class.getPackageName().split("\\.", 0));
    Path kept = Files.createDirectories(module.resolve("target/packed"));
    long changedAt;
    try (Stream<Path> sources = Files.walk(module.resolve("src/main"))) {
      changedAt =
          Stream.concat(sources, Stream.of(module.resolve("pom.xml")))
              .mapToLong(file -> file.toFile().lastModified())
              .max()
              .orElseThrow();
    }
    List<Callable<Path>> jobs = new ArrayList<>();
    for (Language language : Language.values()) {
      Path file = kept.resolve(PackedWords.fileOf(language));
      jobs.add(
          () -> {
            if (file.toFile().lastModified() <= changedAt) {
              pack(Recipes.wordsOf(language, data), file);
            }
            return Files.copy(file, classes.resolve(file.getFileName()), REPLACE_EXISTING);
          });
    }
    ExecutorService threads = Executors.newFixedThreadPool(AT_ONCE);
    try {
      for (Future<Path> job : threads.invokeAll(jobs)) {
        job.get();
      }
    } finally {
      threads.shutdown();
    }
  }

  private static void pack(Collection<Word> words, Path file) throws IOException {
    Path part = Path.of(file + ".part");
    PackedWords.write(letterMixOf(words), words, Files.newOutputStream(part));
    Files.move(part, file, ATOMIC_MOVE);
  }

  private static String letterMixOf(Collection<Word> words) {
    Map<Integer, Integer> counts = new TreeMap<>();
    words.stream()
        .filter(word -> word.isEveryday() && word.letters().length() <= LONGEST_IN_MIX)
        .flatMapToInt(word -> word.letters().chars())
        .forEach(letter -> counts.merge(letter, 1, Integer::sum));
    double total = counts.values().stream().mapToInt(it -> it).sum();
    StringBuilder mix = new StringBuilder();
    counts.forEach(
        (letter, count) ->
            mix.append(
                Character.toString(letter)
                    .repeat((int) Math.round(LETTERS_IN_MIX * count / total))));
    return mix.toString();
  }
}
