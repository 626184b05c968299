<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tenure</groupId>
    <artifactId>tenure-agent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>tenure-format</artifactId>
  <description>What a recording holds, its writer and its reader.</description>

  <properties>
    <java.level>8</java.level>
    <animal.sniffer.skip>false</animal.sniffer.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
  </dependencies>
</project>
