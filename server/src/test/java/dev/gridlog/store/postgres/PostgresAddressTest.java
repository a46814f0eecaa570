package dev.gridlog.store.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.postgresql.ds.PGSimpleDataSource;

class PostgresAddressTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          postgres://ann:secret@db.example/games                    | ann   | secret    | db.example | 5432 | games
          postgresql://ann:secret@my_db:6432/games?sslmode=require  | ann   | secret    | my_db      | 6432 | games
          POSTGRES://a%40b:p%2Fq%25+&=r@[::1]:1/my%20games          | a@b   | p/q%+&=r  | [::1]      | 1    | my games
          postgres://ann:p@s:s#w?d@db/games                         | ann   | p@s:s#w?d | db         | 5432 | games
          postgres://db:1/games?user=ann&password=a@b               | ann   | a@b       | db         | 1    | games
          postgres://ann@db                                         | ann   | apart     | db         | 5432 | ann
          jdbc:postgresql://db/games?user=ann                       | ann   | apart     | db         | 5432 | games
          """)
  void anAddressIsReadAsItsHostMeantIt(
      String url, String user, String password, String host, int port, String database) {
    PostgresAddress address = new PostgresAddress(" " + url + "\n", "apart");
    PGSimpleDataSource source = address.source();

    assertThat(source.getUser()).isEqualTo(user);
    assertThat(source.getPassword()).isEqualTo(password);
    assertThat(source.getServerNames()).containsExactly(host);
    assertThat(source.getPortNumbers()).containsExactly(port);
    assertThat(source.getDatabaseName()).isEqualTo(database);
    assertThat(address.toString()).doesNotContain(password);
  }

  @Test
  void whatBearsOnTrustReachesTheDriver() {
    PGSimpleDataSource source =
        new PostgresAddress(
                "postgres://a:b@db/c?sslrootcert=system&channel_binding=require&pgbouncer=true",
                null)
            .source();

    assertThat(source.getSslMode()).isEqualTo("verify-full");
    assertThat(source.getSslfactory()).endsWith("DefaultJavaSSLFactory");
    assertThat(source.getChannelBinding()).isEqualTo("require");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "postgres://ann:hunter/2@db/games",
        "postgres://ann:1/hunter@db/games",
        "postgres://db:5432?user=ann&password=p@hunter",
        "postgres://ann:p@hunter/wo?rd@db/games",
        "postgres://ann:hunter%zz@db/games",
        "postgres://ann:hunter@db:port/games",
        "mysql://ann:hunter@db/games"
      })
  void aBadOneIsRefusedWithoutItsPassword(String url) {
    assertThatThrownBy(() -> new PostgresAddress(url, null))
        .hasMessageContaining("must look like postgres://")
        .hasMessageNotContaining("hunter");
  }
}
