<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tenure</groupId>
    <artifactId>tenure-agent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>tenure-probe</artifactId>
  <description>The class that rewritten sites call. The recorder defines it in java.lang.</description>

  <properties>
    <!-- Not held to Java 8's API: it uses package-private parts of java.lang. -->
    <java.level>8</java.level>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs combine.children="append">
            <arg>-XDignore.symbol.file</arg>
          </compilerArgs>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
