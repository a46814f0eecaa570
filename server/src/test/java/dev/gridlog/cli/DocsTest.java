package dev.gridlog.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

class DocsTest {
  private static final Path DOCS = Path.of("../docs");
  private static final Pattern LINK = Pattern.compile("]\\((?!https:)([^#)]*)(?:#([^)]*))?\\)");
  private static final Pattern FLAG = Pattern.compile("--[a-z-]+(?=[` \\]])");

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(DOCS)) {
      return Stream.concat(docs, Stream.of(Path.of("../README.md"), Path.of("../CONTRIBUTING.md")))
          .filter(file -> file.toString().endsWith(".md"))
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyLinkLeadsSomewhere(Path page) throws IOException {
    for (var link : LINK.matcher(Files.readString(page)).results().toList()) {
      Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
      assertThat(target).exists();
      if (link.group(2) != null) {
        assertThat(anchorsOf(target)).as(link.group()).contains(link.group(2));
      }
    }
  }

  private static Stream<String> anchorsOf(Path page) throws IOException {
    return Files.readAllLines(page).stream()
        .filter(line -> line.startsWith("#"))
        .map(heading -> heading.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").strip())
        .map(words -> words.replace(' ', '-'));
  }

  static Stream<Named<CommandSpec>> commands() {
    return leavesOf(Gridlog.commandLine())
        .map(CommandLine::getCommandSpec)
        .map(command -> Named.of(command.qualifiedName(), command));
  }

  private static Stream<CommandLine> leavesOf(CommandLine command) {
    return command.getSubcommands().isEmpty()
        ? Stream.of(command)
        : command.getSubcommands().values().stream().flatMap(DocsTest::leavesOf);
  }

  @ParameterizedTest
  @MethodSource("commands")
  void theReferenceHasEachCommandWithExactlyItsFlags(CommandSpec command) throws IOException {
    String name = command.qualifiedName();
    List<String> flags =
        command.options().stream()
            .filter(option -> !option.usageHelp() && !option.versionHelp())
            .map(OptionSpec::longestName)
            .toList();
    // The flags of serve have a row each, and any other command has one row.
    String start = name.equals("gridlog serve") ? "| `--" : "| `" + name;
    List<String> usages =
        Files.readAllLines(DOCS.resolve("command-line.md")).stream()
            .filter(line -> line.startsWith(start))
            .map(row -> row.substring(0, row.indexOf(" | ")))
            .toList();

    assertThat(usages).isNotEmpty();
    assertThat(FLAG.matcher(String.join("", usages)).results().map(flag -> flag.group()))
        .containsExactlyInAnyOrderElementsOf(flags);
  }
}
