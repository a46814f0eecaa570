<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gridlog</groupId>
    <artifactId>gridlog-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>gridlog-web-client</artifactId>
  <description>The browser client. The server packs src/; this module runs its checks.</description>

  <dependencies>
    <!-- Orders the build: the browser tests start the server's jar, and the example's. -->
    <dependency>
      <groupId>dev.gridlog</groupId>
      <artifactId>gridlog-server</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.gridlog</groupId>
      <artifactId>gridlog-lights</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <testSourceDirectory>test/maven</testSourceDirectory>
    <plugins>
      <!-- One script often waits, so another runs beside it. -->
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <properties>
            <configurationParameters>
              junit.jupiter.execution.parallel.enabled=true
              junit.jupiter.execution.parallel.config.strategy=fixed
              junit.jupiter.execution.parallel.config.fixed.parallelism=2
              junit.jupiter.execution.parallel.config.fixed.max-pool-size=2
            </configurationParameters>
          </properties>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-install-plugin</artifactId>
        <configuration>
          <skip>true</skip>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
