package dev.gridlog.boggle.format;

import dev.gridlog.boggle.lists.Language;
import dev.gridlog.boggle.solver.Grid;
import dev.gridlog.protocol.Refusal;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;

/** Reads grids in a language's letters. Each method throws a {@link Refusal} if it cannot. */
public final class GridReader {
  private static final Pattern ACCENTED = Pattern.compile("[\\p{L}&&\\P{ASCII}]");

  private GridReader() {}

  /** A game's one grid, as it is typed or saved. */
  public static Grid readOne(String text, Language language) {
    return requireLetters(GridFile.readOne(withoutAccents(text, language)), language);
  }

  /** Every grid in a file, which is at least one. */
  public static List<Grid> readAll(String text, Language language) {
    return GridFile.read(withoutAccents(text, language)).stream()
        .map(grid -> requireLetters(grid, language))
        .toList();
  }

  /** An English grid with no title, size or comment around it, which is much quicker to read. */
  public static Grid readBare(String text) {
    return requireLetters(TypedGrid.parse(text), Language.EN);
  }

  /** Each letter stays one tile, so ß and œ stay as they are. An English grid has no accents. */
  private static String withoutAccents(String text, Language language) {
    return language == Language.EN
        ? text
        : ACCENTED
            .matcher(Normalizer.normalize(text, Normalizer.Form.NFC))
            .replaceAll(
                it ->
                    language.fold(it.group()).length() == 1
                        ? language.fold(it.group())
                        : it.group());
  }

  private static Grid requireLetters(Grid grid, Language language) {
    for (String tile : grid.tiles()) {
      for (int i = 0; i < tile.length(); i++) {
        if (!language.hasLetter(tile.charAt(i))) {
          throw TypedGrid.stray(language, tile.charAt(i));
        }
      }
    }
    return grid;
  }
}
