<configuration>
  <!-- Standard output is for results. -->
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <!-- A library's warning may quote a request, with a link or control characters in it. -->
      <pattern>%d{yyyy-MM-dd HH:mm:ss} %-5level %replace(%replace(%msg){'\p{Cc}', '?'}%n%ex){'/(s|w|r|sessions)/[\w%-]+', '/$1/ID'}%nopex</pattern>
    </encoder>
  </appender>

  <logger name="dev.gridlog" level="INFO"/>
  <!-- Gridlog reports a failed start itself, in one line. -->
  <logger name="io.javalin" level="OFF"/>
  <logger name="org.flywaydb" level="OFF"/>

  <!-- It warns that the store's meters are older than the registry. Nothing has been counted by then. -->
  <logger name="io.micrometer.core.instrument.composite" level="ERROR"/>
  <root level="WARN">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
