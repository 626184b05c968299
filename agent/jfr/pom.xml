<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tenure</groupId>
    <artifactId>tenure-agent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>tenure-jfr</artifactId>
  <description>Short bursts of JFR's allocation samples. Loaded only where the JDK has them.</description>

  <properties>
    <!-- Not held to Java 8's API: Java 8 has no jdk.jfr. -->
    <java.level>8</java.level>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tenure</groupId>
      <artifactId>tenure-format</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
