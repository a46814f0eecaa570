package dev.gridlog;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;
import dev.gridlog.boggle.Boggle;
import dev.gridlog.game.undo.Write;

@AnalyzeClasses(packages = "dev.gridlog", importOptions = ImportOption.DoNotIncludeTests.class)
class ArchitectureTest {
  private static final String[] RULES = {
    "dev.gridlog.game..", "dev.gridlog.kakuro..", "dev.gridlog.boggle..", "dev.gridlog.jigsaw.."
  };

  @ArchTest
  static final ArchRule ARROWS_POINT_ONE_WAY =
      layeredArchitecture()
          .consideringOnlyDependenciesInLayers()
          .ensureAllClassesAreContainedInArchitecture()
          .layer("protocol")
          .definedBy("dev.gridlog.protocol..")
          .layer("game")
          .definedBy("dev.gridlog.game..")
          .layer("kakuro")
          .definedBy("dev.gridlog.kakuro..")
          .layer("boggle")
          .definedBy("dev.gridlog.boggle..")
          .layer("jigsaw")
          .definedBy("dev.gridlog.jigsaw..")
          .layer("text")
          .definedBy("dev.gridlog.text..")
          .layer("limits")
          .definedBy("dev.gridlog.limits..")
          .layer("store")
          .definedBy("dev.gridlog.store..")
          .layer("table")
          .definedBy("dev.gridlog.table..")
          .layer("replay")
          .definedBy("dev.gridlog.replay..")
          .layer("session")
          .definedBy("dev.gridlog.session..")
          .layer("web")
          .definedBy("dev.gridlog.web..")
          .layer("cli")
          .definedBy("dev.gridlog.cli..")
          .whereLayer("protocol")
          .mayNotAccessAnyLayer()
          .whereLayer("game")
          .mayOnlyAccessLayers("protocol")
          .whereLayer("kakuro")
          .mayOnlyAccessLayers("game", "protocol")
          .whereLayer("boggle")
          .mayOnlyAccessLayers("game", "protocol")
          .whereLayer("jigsaw")
          .mayOnlyAccessLayers("game", "protocol")
          .whereLayer("text")
          .mayOnlyAccessLayers("game", "protocol")
          .whereLayer("limits")
          .mayOnlyAccessLayers("protocol")
          .whereLayer("store")
          .mayNotAccessAnyLayer()
          .whereLayer("table")
          .mayOnlyAccessLayers("game", "store", "limits", "protocol")
          .whereLayer("replay")
          .mayOnlyAccessLayers("table", "game", "text", "store", "limits", "protocol")
          .whereLayer("session")
          .mayOnlyAccessLayers("table", "replay", "game", "text", "store", "limits", "protocol")
          .whereLayer("web")
          .mayOnlyAccessLayers("session", "replay", "limits", "protocol");

  @ArchTest
  static final ArchRule NO_CYCLES = slices().matching("dev.gridlog.(**)").should().beFreeOfCycles();

  @ArchTest
  static final ArchRule RULES_KNOW_NO_CLOCK_SOCKET_OR_DATABASE =
      noClasses()
          .that()
          .resideInAnyPackage(RULES)
          .and()
          // The solver's API reads a file, and no game uses it.
          .doNotBelongToAnyOf(Boggle.class)
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(
              "java.time..",
              "java.net..",
              "java.sql..",
              "java.nio.file..",
              "java.util.concurrent..")
          .orShould()
          .callMethod(System.class, "currentTimeMillis")
          .orShould()
          .callMethod(System.class, "nanoTime")
          .orShould()
          .callMethod(Math.class, "random");

  @ArchTest
  static final ArchRule ONLY_WEB_KNOWS_THE_WEB_SERVER =
      noClasses()
          .that()
          .resideOutsideOfPackage("dev.gridlog.web..")
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage("io.javalin..", "org.eclipse.jetty..");

  @ArchTest
  static final ArchRule ONLY_THE_STORE_KNOWS_SQL =
      noClasses()
          .that()
          .resideOutsideOfPackage("dev.gridlog.store..")
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage("java.sql..", "org.sqlite..", "org.postgresql..");

  @ArchTest
  static final ArchRule STORED_TYPES_ARE_RECORDS_WITH_NAMES_OF_THEIR_OWN =
      classes()
          .that()
          .implement(Event.class)
          .or()
          .implement(Write.class)
          .should()
          .beRecords()
          .andShould()
          .beAnnotatedWith(JsonTypeName.class);
}
