<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tenure</groupId>
    <artifactId>tenure-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>tenure-agent</artifactId>
  <packaging>pom</packaging>
  <description>The parts of tenure.jar.</description>

  <modules>
    <module>probe</module>
    <module>launcher</module>
    <module>format</module>
    <module>jna</module>
    <module>recorder</module>
    <module>analysis</module>
    <module>cli</module>
    <module>jar</module>
  </modules>
</project>
