package dev.gridlog;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;
import dev.gridlog.boggle.Boggle;
import dev.gridlog.boggle.BogglePlugin;
import java.util.List;
import java.util.stream.Stream;

@AnalyzeClasses(packages = "dev.gridlog", importOptions = ImportOption.DoNotIncludeTests.class)
class ArchitectureTest {
  private static final String[] GAMES = {
    "dev.gridlog.kakuro..", "dev.gridlog.boggle..", "dev.gridlog.jigsaw.."
  };

  /** Each package, then those that it may use. All but the store may also use the protocol. */
  private static final String ARROWS =
      """
      game
      kakuro game
      boggle game
      jigsaw game
      store
      limits game
      codec game store
      picture codec game limits store
      state codec game limits store
      text state game
      projection state codec game limits store
      session projection state codec game limits store
      cluster session state limits store
      archive session picture projection text state codec game limits store
      connection archive session text state codec game limits store
      node connection archive picture cluster session projection state limits store
      web node connection archive picture session projection state codec game limits store
      cli web node archive picture projection text state codec game limits store
      """;

  @ArchTest
  static void arrowsPointOneWay(JavaClasses classes) {
    var layers =
        layeredArchitecture()
            .consideringOnlyDependenciesInLayers()
            .ensureAllClassesAreContainedInArchitecture()
            .layer("protocol")
            .definedBy("dev.gridlog.protocol..");
    List<String[]> rows = ARROWS.lines().map(line -> line.split(" ", -1)).toList();
    for (String[] row : rows) {
      layers = layers.layer(row[0]).definedBy("dev.gridlog." + row[0] + "..");
    }
    for (String[] row : rows) {
      layers =
          layers
              .whereLayer(row[0])
              .mayOnlyAccessLayers(
                  Stream.concat(
                          Stream.of(row), Stream.of(row[0].equals("store") ? "store" : "protocol"))
                      .toArray(String[]::new));
    }
    layers.whereLayer("protocol").mayNotAccessAnyLayer().check(classes);
  }

  @ArchTest
  static final ArchRule ONLY_WIRING_KNOWS_WHICH_DATABASE_IT_IS =
      noClasses()
          .that()
          .resideOutsideOfPackages("dev.gridlog.store..", "dev.gridlog.cli..")
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage("dev.gridlog.store.*");

  @ArchTest
  static final ArchRule NO_CYCLES = slices().matching("dev.gridlog.(**)").should().beFreeOfCycles();

  @ArchTest
  static final ArchRule RULES_KNOW_NO_CLOCK_SOCKET_OR_DATABASE =
      noClasses()
          .that()
          .resideInAnyPackage(
              Stream.concat(
                      Stream.of(GAMES), Stream.of("dev.gridlog.game..", "dev.gridlog.state.seats"))
                  .toArray(String[]::new))
          .and()
          .resideOutsideOfPackages("..cli", "..lists.packing")
          .and()
          .haveSimpleNameNotEndingWith("Cli")
          .and()
          // These read word lists for the rules, and for the solver's API.
          .doNotBelongToAnyOf(Boggle.class, BogglePlugin.class)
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
          .resideInAnyPackage("java.sql..", "org.jdbi..", "org.sqlite..", "org.postgresql..");
}
