package dev.gridlog.web.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The client's files, each read once. They are class-path resources, since Jetty's own static files
 * would index the whole jar at every start. Thread-safe.
 */
final class WebFiles {
  /** Among Gridlog's own files. Maven writes the time of the build into it. */
  private static final URL BUILD_FILE = requireNonNull(WebFiles.class.getResource("/web/build"));

  private static final String OWN_FOLDER = BUILD_FILE.toString().replaceFirst("build$", "");

  /** Pages load their files from {@code /assets-BUILD}, so an upgrade changes every address. */
  static final String BUILD = new String(bytesAt(BUILD_FILE), UTF_8).strip();

  private static final String MESSAGES = "assets/language/messages.js";
  private static final Pattern FILE_NAME = Pattern.compile("[\\w-]+(?:/[\\w-]+){0,8}\\.(\\w+)");
  private static final Map<String, String> TYPES =
      Map.ofEntries(
          entry("html", "text/html; charset=utf-8"),
          entry("css", "text/css; charset=utf-8"),
          entry("js", "text/javascript; charset=utf-8"),
          entry("png", "image/png"),
          entry("webmanifest", "application/manifest+json"),
          entry("svg", "image/svg+xml"));

  /** {@code isFixed} if only another build can change it: not a plug-in's jar, or the language. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record WebFile(byte[] bytes, String type, String etag, boolean isFixed) {
    /** A page with more elements in its head. Only those are hashed anew. */
    WebFile withInHead(String elements) {
      String html = new String(bytes, UTF_8).replace("</head>", elements + "</head>");
      String tag = etagOf((etag + elements).getBytes(UTF_8));
      return new WebFile(html.getBytes(UTF_8), type, tag, false);
    }
  }

  private record Name(String path, String language) {}

  private final Map<Name, WebFile> read = new ConcurrentHashMap<>();
  private final String basePath;

  WebFiles(String basePath) {
    this.basePath = basePath;
  }

  static boolean dependsOnLanguage(String path) {
    return path.equals(MESSAGES) || path.endsWith(".html");
  }

  @Nullable WebFile find(String path, String language) {
    return read.computeIfAbsent(new Name(path, language), this::load);
  }

  private @Nullable WebFile load(Name name) {
    Matcher parts = FILE_NAME.matcher(name.path());
    String type = parts.matches() ? TYPES.get(parts.group(1)) : null;
    if (type == null) {
      return null;
    }
    URL file = WebFiles.class.getResource("/web/" + name.path());
    if (file == null) {
      return null;
    }
    byte[] bytes = asServed(name, bytesAt(file));
    boolean isFixed = file.toString().startsWith(OWN_FOLDER) && !dependsOnLanguage(name.path());
    return new WebFile(bytes, type, etagOf(bytes), isFixed);
  }

  private static byte[] bytesAt(URL file) {
    try (InputStream bytes = file.openStream()) {
      return bytes.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private byte[] asServed(Name name, byte[] stored) {
    if (name.path().endsWith(".html")) {
      // Scripts and styles find the base and the build from their own addresses. An installed app
      // looks for its manifest and icons where it first found them.
      return new String(stored, UTF_8)
          .replaceAll("=\"/assets/(?!app)", "=\"/assets-" + BUILD + "/")
          .replaceAll("(href|src|action)=\"/", "$1=\"" + basePath + "/")
          .replace("<html lang=\"en\"", "<html lang=\"" + name.language() + "\"")
          .getBytes(UTF_8);
    }
    return name.path().equals(MESSAGES) && !name.language().equals(PageLanguages.ENGLISH)
        ? PageLanguages.messagesModule(name.language()).getBytes(UTF_8)
        : stored;
  }

  private static String etagOf(byte[] content) {
    return "W/\"" + UUID.nameUUIDFromBytes(content) + "\"";
  }
}
