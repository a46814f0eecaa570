<configuration>
  <!-- Standard output is for results. -->
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%d{yyyy-MM-dd HH:mm:ss} %-5level %msg%n</pattern>
    </encoder>
  </appender>

  <logger name="dev.gridlog" level="INFO"/>
  <!-- Gridlog reports a failed start itself, in one line. -->
  <logger name="io.javalin" level="OFF"/>
  <logger name="org.flywaydb" level="OFF"/>

  <root level="WARN">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
