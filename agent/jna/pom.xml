<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tenure</groupId>
    <artifactId>tenure-agent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>tenure-jna</artifactId>
  <description>
    JNA, pointed at the stand-ins in dev.tenure.recorder.hotspot.jna. As published, it starts the
    application's logging and shares system properties with the application's own copy.
  </description>

  <dependencies>
    <dependency>
      <groupId>net.java.dev.jna</groupId>
      <artifactId>jna</artifactId>
      <optional>true</optional>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <relocations>
                <relocation>
                  <pattern>java.util.logging</pattern>
                  <shadedPattern>dev.tenure.recorder.hotspot.jna</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>java.lang.System</pattern>
                  <shadedPattern>dev.tenure.recorder.hotspot.jna.PrivateSystem</shadedPattern>
                </relocation>
              </relocations>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
