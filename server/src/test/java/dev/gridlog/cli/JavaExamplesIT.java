package dev.gridlog.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.protocol.Wire;
import dev.gridlog.testing.Program;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the programs of docs/java-api.md as they are printed. */
class JavaExamplesIT {
  private static final Pattern BLOCK = Pattern.compile("(?s)```java\\R(.*?)```");

  @TempDir Path folder;

  @Test
  void theBotPlaysAMoveWithOnlyTheProtocolAndJackson() throws IOException {
    String classPath =
        Stream.of(Wire.class, JsonNode.class, JsonFactory.class, JsonTypeName.class)
            .map(type -> type.getProtectionDomain().getCodeSource().getLocation().toString())
            .map(jar -> Path.of(URI.create(jar)).toString())
            .collect(Collectors.joining(File.pathSeparator));
    try (Program server = Program.serve(folder)) {
      String bot = example("Bot").replace(":7070", ":" + server.port());

      assertThat(run(bot, classPath)).containsExactly("{\"r2c2\":{\"digit\":1,\"by\":\"p1\"}}");
    }
  }

  @Test
  void theSolversRunFromTheJar() throws IOException {
    Files.writeString(folder.resolve("words.txt"), "sedum\nzebra\nemu\n");

    assertThat(run(example("Solvers"), Program.JAR))
        .startsWith("[emu, sedum]")
        .contains("|000   007|007   000|");
  }

  private static String example(String name) throws IOException {
    return BLOCK
        .matcher(Files.readString(Path.of("../docs/java-api.md")))
        .results()
        .map(block -> block.group(1))
        .filter(source -> source.contains("class " + name))
        .findAny()
        .orElseThrow();
  }

  private List<String> run(String source, String classPath) throws IOException {
    Files.writeString(folder.resolve("Example.java"), source);
    try (Program java = new Program(folder, Map.of(), List.of("-cp", classPath, "Example.java"))) {
      assertThat(java.exitStatus()).as(java.errors()).isZero();
      return java.out().lines().toList();
    }
  }
}
