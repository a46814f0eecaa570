package dev.gridlog.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Field;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.Option;

/** What a mistake on the command line echoes. */
class UsageTest {
  private static String refusalOf(String... arguments) {
    return InProcess.gridlog(2, (Object[]) arguments);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "URL",
        "serve URL",
        "serve GRIDLOG_DB=URL",
        "serve --database=URL",
        "serve --port URL",
        "serve --allow-origin URL",
        "verify --data URL",
        "verify --db URL",
        "backup --data nowhere URL",
        "copy URL nowhere",
        "replay URL",
        "kakuro solve URL",
        "boggle solve abcd --words URL"
      })
  void aMisplacedDatabaseUrlIsNotEchoedWithItsPassword(String line) {
    for (String url :
        new String[] {
          "postgres://app:secret@127.0.0.1/games",
          "postgresql://app:p@ss/secret@127.0.0.1/games",
          "jdbc:postgresql://127.0.0.1:x/games?password=secret"
        }) {
      assertThat(refusalOf(line.replace("URL", url).split(" ", -1)))
          .startsWith("gridlog: ")
          .doesNotContain("secret");
    }
  }

  @Test
  void aUrlInPlaceOfAFolderIsToldWhereItGoes() {
    assertThat(refusalOf("verify", "--data", "postgres://app:secret@127.0.0.1/games"))
        .startsWith("gridlog: --data takes no database URL; that goes in --db");
  }

  @Test
  void aPortOutOfRangeIsToldTheRange() {
    assertThat(refusalOf("serve", "--port", "70000"))
        .startsWith("gridlog: --port must be from 0 to 65535");
  }

  @Test
  void anArgumentsEscapeCodesAreSpelledOut() {
    assertThat(refusalOf("serve", "\u001b[2J")).contains("<U+001B>[2J").doesNotContain("\u001b");
  }

  @Test
  void everyFlagOfServeHasItsVariable() {
    assertThat(Gridlog.commandLine().getSubcommands().get("serve").getCommandSpec().options())
        .filteredOn(flag -> !flag.usageHelp() && !flag.versionHelp())
        .hasSizeGreaterThan(10)
        .allSatisfy(
            flag ->
                assertThat(((Field) flag.userObject()).getAnnotation(Option.class).defaultValue())
                    .matches(
                        "\\$\\{env:GRIDLOG_"
                            + flag.longestName()
                                .substring(2)
                                .toUpperCase(Locale.ROOT)
                                .replace('-', '_')
                            + "[:}].*"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--base-path=/a/../b",
        "--base-path=/a b",
        "--max-store=2",
        "--max-store=0GB",
        "--create-key= "
      })
  void aBadValueNamesItsFlag(String flag) {
    assertThat(refusalOf("serve", flag)).contains(flag.substring(0, flag.indexOf('=')), "must be");
  }
}
