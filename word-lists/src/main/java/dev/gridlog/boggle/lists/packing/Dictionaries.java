package dev.gridlog.boggle.lists.packing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import morfologik.stemming.Dictionary;
import morfologik.stemming.DictionaryLookup;

/** Reads the published data: LanguageTool's on the class path, and npm packages in a folder. */
record Dictionaries(Path npm) {
  /** No longer word is worth its room. */
  private static final int LONGEST_BYTES = 20;

  /** One way to read a form: as an inflection of this lemma. */
  record Reading(String form, String lemma, String tag) {}

  private static URL resource(String name) {
    return requireNonNull(
        Dictionaries.class.getResource("/org/languagetool/resource/" + name), name);
  }

  /** Passes over what has a hyphen or a space, which is most of some dictionaries. */
  private static void forEachEntry(Dictionary dictionary, BiConsumer<String, ByteBuffer> visitor) {
    Charset charset = dictionary.metadata.getDecoder().charset();
    for (ByteBuffer entry : dictionary.fsa) {
      int end = 0;
      while (end < entry.remaining()
          && entry.get(end) != dictionary.metadata.getSeparator()
          && (entry.get(end) < 0 || entry.get(end) >= 'A')) {
        end++;
      }
      if (end <= LONGEST_BYTES
          && end < entry.remaining()
          && entry.get(end) == dictionary.metadata.getSeparator()) {
        visitor.accept(new String(entry.array(), entry.arrayOffset(), end, charset), entry);
      }
    }
  }

  void forEachForm(String name, Consumer<List<Reading>> visitor) throws IOException {
    Dictionary dictionary = Dictionary.read(resource(name + ".dict"));
    DictionaryLookup lookup = new DictionaryLookup(dictionary);
    String[] previous = {""};
    forEachEntry(
        dictionary,
        (form, entry) -> {
          if (!form.equals(previous[0])) {
            previous[0] = form;
            visitor.accept(
                lookup.lookup(form).stream()
                    .map(
                        it ->
                            new Reading(
                                form, String.valueOf(it.getStem()), String.valueOf(it.getTag())))
                    .toList());
          }
        });
  }

  /** A spelling dictionary's frequency classes, from A for the rarest, which is left out. */
  Map<String, Character> classes(String name) throws IOException {
    Map<String, Character> classes = new HashMap<>();
    forEachEntry(
        Dictionary.read(resource(name + ".dict")),
        (form, entry) -> {
          char last = (char) entry.get(entry.remaining() - 1);
          if (last > 'A') {
            classes.put(form, last);
          }
        });
    return classes;
  }

  /** The ten thousand commonest words, in lower case. */
  Set<String> commonWords(String language) throws IOException {
    try (InputStream file = resource(language + "/common_words.txt").openStream()) {
      return new String(file.readAllBytes(), UTF_8).lines().collect(Collectors.toSet());
    }
  }

  /** In lower case. */
  Set<String> fromNpm(String name, String file) throws IOException {
    return Stream.of(
            new ObjectMapper()
                .readValue(npm.resolve(name + "/package/" + file).toFile(), String[].class))
        .map(word -> word.toLowerCase(Locale.ROOT))
        .collect(Collectors.toSet());
  }
}
