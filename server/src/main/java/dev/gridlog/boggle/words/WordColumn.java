package dev.gridlog.boggle.words;

import dev.gridlog.boggle.lists.Language;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where the words are in a list's lines. It is decided once for a file, so that "ice cream" is no
 * word in a plain list, while "ICE frozen water" is one in a list with meanings.
 *
 * @param index from 0, or {@link #EVERY}
 */
record WordColumn(Pattern separator, int index) {
  private static final int EVERY = -1;
  private static final int COLUMNS_TRIED = 4;
  private static final int MOST_TITLES = 5;

  private static final Pattern SPACE = Pattern.compile("[\\h,;]+");

  /** Hunspell's flags follow a slash. */
  private static final Pattern FLAGS = Pattern.compile("/");

  private static final List<Pattern> SEPARATORS =
      List.of(FLAGS, mark('\t'), mark(','), mark(';'), mark('|'), mark(':'), mark('='), SPACE);

  private static final WordColumn WHOLE_LINE = new WordColumn(mark('\n'), 0);
  private static final WordColumn ALL =
      new WordColumn(Pattern.compile("[\\h,;:|\\[\\]{}]+"), EVERY);

  private static final Set<String> HEADINGS =
      Set.of("word", "words", "headword", "lemma", "term", "entry", "token", "spelling");

  private static Pattern mark(char mark) {
    return Pattern.compile(String.valueOf(mark), Pattern.LITERAL);
  }

  /** The first column that gives clearly more different words than those before it. */
  static WordColumn of(List<String> sample) {
    if (isAllWords(sample)) {
      return ALL;
    }
    WordColumn best = WHOLE_LINE;
    long most = best.differentWords(sample);
    for (int index = 0; index < COLUMNS_TRIED && most * 1.1 < sample.size(); index++) {
      for (Pattern separator : SEPARATORS) {
        WordColumn column = new WordColumn(separator, index);
        long words = column.differentWords(sample);
        // Spaces also stand in phrases, and later columns hold words of other kinds.
        double margin = index == 0 && !separator.equals(SPACE) ? 1.1 : 2;
        if (words > most * margin && words > sample.size() / 4) {
          best = column;
          most = words;
        }
      }
    }
    return best;
  }

  /** Several words to a line are told from meanings by being in order, or on a single line. */
  private static boolean isAllWords(List<String> sample) {
    List<String> fields =
        sample.stream().flatMap(ALL::fields).filter(it -> !it.matches("[\\d.]*")).toList();
    long inOrder =
        IntStream.range(1, fields.size())
            .filter(i -> fields.get(i - 1).compareTo(fields.get(i)) < 0)
            .count();
    return fields.size() > 2 * sample.size()
        && fields.stream().filter(Language.EN::isWord).count() >= 0.9 * fields.size()
        && (sample.size() == 1 || inOrder >= 0.9 * (fields.size() - 1));
  }

  private long differentWords(List<String> sample) {
    return sample.stream().flatMap(this::fields).filter(Language.EN::isWord).distinct().count();
  }

  /** A file's layout is the same in any language. */
  private Stream<String> fields(String line) {
    return fields(line, Language.EN);
  }

  /** What stands where words should, in {@link WordList#plain} spelling. */
  Stream<String> fields(String line, Language language) {
    if (index == EVERY) {
      return separator
          .splitAsStream(line)
          .map(it -> WordList.plain(it, language))
          .filter(it -> !it.isEmpty());
    }
    String[] fields = separator.split(line, index + 2);
    return Stream.of(index < fields.length ? WordList.plain(fields[index], language) : "");
  }

  boolean isWholeLine() {
    return equals(WHOLE_LINE);
  }

  /** How many lines a table's header row and the titles above it take up. */
  int headerLines(List<String> sample) {
    boolean hasHadAWord = false;
    for (int i = 0; isTable() && i + 1 < sample.size(); i++) {
      String line = sample.get(i);
      boolean isFirst = !hasHadAWord || (i < MOST_TITLES && hasFigures(sample.get(i + 1)));
      if (isFirst && !hasFigures(line) && fields(line).anyMatch(HEADINGS::contains)) {
        return i + 1;
      }
      hasHadAWord |= fields(line).anyMatch(Language.EN::isWord);
    }
    return 0;
  }

  private boolean isTable() {
    return !isWholeLine() && index != EVERY && !separator.equals(FLAGS);
  }

  private static boolean hasFigures(String line) {
    return line.chars().anyMatch(Character::isDigit);
  }

  /** For a person who should know what was left out. */
  String describe() {
    if (separator.equals(FLAGS)) {
      return "without the endings that their flags stand for";
    }
    return index == EVERY ? "several to a line" : "from column " + (index + 1);
  }
}
