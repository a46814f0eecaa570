package dev.gridlog.boggle.lists;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A set of words from a file that people edit. It has words and regular expressions in lower case,
 * split by spaces or lines. One after {@code !} is an exception. Immutable.
 */
public final class WordRules {
  private final Set<String> words = new HashSet<>();
  private final Set<String> exceptions = new HashSet<>();
  private final Pattern pattern;

  private WordRules(String... files) {
    List<String> patterns = new ArrayList<>();
    for (String rule :
        Stream.of(files)
            .flatMap(file -> linesOf(file).stream())
            .flatMap(it -> Stream.of(it.split(" +", 0)))
            .toList()) {
      if (rule.startsWith("!")) {
        exceptions.add(rule.substring(1));
      } else if (rule.chars().allMatch(Character::isLetter)) {
        words.add(rule);
      } else {
        patterns.add(rule);
      }
    }
    pattern = Pattern.compile(String.join("|", patterns));
  }

  /** What a family would not want to be shown, in this language or in any. */
  public static WordRules rude(Language language) {
    return new WordRules("rude/all.txt", "rude/" + language.code() + ".txt");
  }

  public static WordRules of(String file) {
    return new WordRules(file);
  }

  private static List<String> linesOf(String file) {
    try (InputStream text = requireNonNull(WordRules.class.getResourceAsStream(file), file)) {
      return new String(text.readAllBytes(), UTF_8)
          .lines()
          .filter(it -> !it.isBlank() && !it.startsWith("#"))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public boolean isException(String word) {
    return exceptions.contains(word);
  }

  /** Whether a line names it outright. It is quick. */
  public boolean names(String word) {
    return words.contains(word);
  }

  public boolean has(String word) {
    return !isException(word) && (names(word) || pattern.matcher(word).matches());
  }

  /** The same, or the plural in -s of one that it has. */
  public boolean hasWithPlural(String word) {
    return has(word)
        || (word.endsWith("s") && !isException(word) && has(word.substring(0, word.length() - 1)));
  }
}
