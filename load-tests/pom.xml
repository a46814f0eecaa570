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

  <artifactId>gridlog-load-tests</artifactId>
  <description>Runs that put the real jar under load.</description>

  <dependencies>
    <dependency>
      <groupId>dev.gridlog</groupId>
      <artifactId>gridlog-protocol</artifactId>
    </dependency>
    <!-- Orders the build: the runs start the server's jar. -->
    <dependency>
      <groupId>dev.gridlog</groupId>
      <artifactId>gridlog-server</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
