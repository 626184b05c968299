<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>tenure</id>
  <formats>
    <format>jar</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <files>
    <file>
      <source>../../LICENSE</source>
      <outputDirectory>META-INF</outputDirectory>
    </file>
  </files>
  <dependencySets>
    <!-- The only classes that the application can see. -->
    <dependencySet>
      <useProjectArtifact>false</useProjectArtifact>
      <includes>
        <include>dev.tenure:tenure-launcher</include>
      </includes>
      <unpack>true</unpack>
      <unpackOptions>
        <excludes>
          <exclude>META-INF/**</exclude>
        </excludes>
      </unpackOptions>
    </dependencySet>
    <!-- Under a prefix, where no class loader but the launcher's looks. -->
    <dependencySet>
      <useProjectArtifact>false</useProjectArtifact>
      <outputDirectory>tenure-private</outputDirectory>
      <excludes>
        <exclude>dev.tenure:tenure-launcher</exclude>
        <exclude>dev.tenure:tenure-demo-apps</exclude>
      </excludes>
      <unpack>true</unpack>
      <unpackOptions>
        <excludes>
          <exclude>module-info.class</exclude>
          <exclude>META-INF/MANIFEST.MF</exclude>
          <exclude>META-INF/maven/**</exclude>
          <exclude>META-INF/versions/**</exclude>
          <!-- Of the NetBeans profiler, only the reader of heap dumps is used. -->
          <exclude>%regex[org/netbeans/lib/profiler/(?!heap/).+]</exclude>
          <exclude>META-INF/services/org.netbeans.*</exclude>
        </excludes>
      </unpackOptions>
    </dependencySet>
    <!-- Whole, since `tenure demo` runs it as an application. -->
    <dependencySet>
      <useProjectArtifact>false</useProjectArtifact>
      <outputDirectory>tenure-private</outputDirectory>
      <outputFileNameMapping>demos.jar</outputFileNameMapping>
      <includes>
        <include>dev.tenure:tenure-demo-apps</include>
      </includes>
    </dependencySet>
  </dependencySets>
</assembly>
