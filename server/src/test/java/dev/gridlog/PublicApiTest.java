package dev.gridlog;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.gridlog.boggle.Boggle;
import dev.gridlog.jigsaw.JigsawPuzzle;
import dev.gridlog.jigsaw.PuzzlePiece;
import dev.gridlog.protocol.ServerMessage;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What docs/java-api.md promises. Lines are added to the list, and never taken out or changed. */
class PublicApiTest {
  private static final Path RELEASED = Path.of("src/test/resources/golden/api.txt");
  private static final Set<String> OF_EVERY_OBJECT = Set.of("equals", "hashCode", "toString");

  @Test
  void theApiIsTheListedOne() throws IOException {
    Stream<Class<?>> protocol =
        new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .importPackages("dev.gridlog.protocol")
                .stream()
                .map(JavaClass::reflect);
    Stream<String> signatures =
        Stream.concat(protocol, Stream.of(Boggle.class, JigsawPuzzle.class, PuzzlePiece.class))
            .filter(type -> Modifier.isPublic(type.getModifiers()))
            .flatMap(PublicApiTest::membersOf)
            .filter(member -> member.startsWith("public "))
            .map(member -> member.replace("synchronized ", ""))
            .sorted();

    assertThat(signatures).containsExactlyElementsOf(Files.readAllLines(RELEASED));
  }

  private static Stream<String> membersOf(Class<?> type) {
    return Stream.of(
            Stream.of(type.getDeclaredConstructors())
                .filter(constructor -> type.getEnclosingClass() != ServerMessage.class)
                .map(Constructor::toGenericString),
            Stream.of(type.getDeclaredFields()).map(Field::toGenericString),
            Stream.of(type.getDeclaredMethods())
                .filter(method -> !OF_EVERY_OBJECT.contains(method.getName()))
                .map(Method::toGenericString))
        .flatMap(members -> members);
  }
}
