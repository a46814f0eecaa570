package dev.gridlog.boggle.lists;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.AbstractList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.RandomAccess;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * A language's built-in words. They stay one array of sorted lines, since a million strings would
 * take four times the memory. Immutable.
 */
public final class PackedWords {
  private static final int BUFFER_BYTES = 64 * 1024;

  private final String letterMix;
  private final byte[] lines;

  /** Where each line begins, and last, where they end. */
  private final int[] starts;

  private final List<String> letters = new Letters();

  private PackedWords(DataInputStream file) throws IOException {
    letterMix = file.readUTF();
    starts = new int[file.readInt() + 1];
    lines = new byte[file.readInt()];
    file.readFully(lines);
    int count = 0;
    for (int i = 0; i < lines.length; i++) {
      if (lines[i] == '\n') {
        starts[++count] = i + 1;
      }
    }
  }

  public static String fileOf(Language language) {
    return language.code() + ".words.gz";
  }

  public static PackedWords load(Language language) {
    var packed = requireNonNull(PackedWords.class.getResourceAsStream(fileOf(language)));
    try (DataInputStream file = new DataInputStream(new GZIPInputStream(packed, BUFFER_BYTES))) {
      return new PackedWords(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The words are in the order of their letters. */
  public static void write(String letterMix, Collection<Word> words, OutputStream to)
      throws IOException {
    byte[] lines =
        words.stream()
            .map(word -> word.toLine() + "\n")
            .collect(Collectors.joining())
            .getBytes(UTF_8);
    try (DataOutputStream file = new DataOutputStream(new GZIPOutputStream(to, BUFFER_BYTES))) {
      file.writeUTF(letterMix);
      file.writeInt(words.size());
      file.writeInt(lines.length);
      file.write(lines);
    }
  }

  /** A thousand letters or so in order, each as often as short everyday words use it. */
  public String letterMix() {
    return letterMix;
  }

  /** Each word as tiles spell it, in order. */
  public List<String> letters() {
    return letters;
  }

  public @Nullable Word find(String word) {
    int line = Collections.binarySearch(letters, word);
    return line < 0
        ? null
        : Word.ofLine(
            word, new String(lines, starts[line], starts[line + 1] - 1 - starts[line], UTF_8));
  }

  private final class Letters extends AbstractList<String> implements RandomAccess {
    @Override
    public String get(int line) {
      int end = starts[line];
      while (lines[end] < '0' || lines[end] > '9') {
        end++;
      }
      return new String(lines, starts[line], end - starts[line], UTF_8);
    }

    @Override
    public int size() {
      return starts.length - 1;
    }
  }
}
