package dev.gridlog.web.pages;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The languages of the pages: which one a reader gets, and its messages. */
final class PageLanguages {
  static final String ENGLISH = "en";
  private static final List<String> ALL = List.of(ENGLISH, "de", "es", "fr", "it", "nl", "pt");
  private static final String COOKIE = "gridlog-language";

  private PageLanguages() {}

  /** The one that the reader has switched to, or else the first that their browser asks for. */
  static String of(Context http) {
    // With no Accept-Language, a servlet request has the server's own locale.
    Stream<String> accepted =
        http.header("Accept-Language") == null
            ? Stream.empty()
            : Collections.list(http.req().getLocales()).stream().map(Locale::getLanguage);
    return Stream.concat(Stream.ofNullable(http.cookie(COOKIE)), accepted)
        .filter(ALL::contains)
        .findFirst()
        .orElse(ENGLISH);
  }

  /** A script with the messages of every jar on the class path. */
  static String messagesModule(String language) {
    ObjectMapper json = new ObjectMapper();
    ObjectNode messages = json.createObjectNode();
    String name = "web/assets/language/" + language + ".json";
    try {
      for (URL url : Collections.list(PageLanguages.class.getClassLoader().getResources(name))) {
        try (InputStream file = url.openStream()) {
          messages.setAll(json.readValue(file, ObjectNode.class));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return "export const language = \"%s\";\nexport const messages = %s;\n"
        .formatted(language, messages);
  }
}
