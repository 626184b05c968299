package dev.tenure.it.fixing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.it.harness.Collector;
import dev.tenure.it.harness.Fork;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Matrix.OnEveryCollector;
import dev.tenure.it.harness.Matrix.OnEveryJdk;
import dev.tenure.it.harness.Run;
import dev.tenure.it.harness.Tenure;
import dev.tenure.it.portable.Holders;
import dev.tenure.it.workload.Crowd;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code why} on running JVMs whose objects are held in known ways. */
@Tag("sturdy")
class WhyIT {
  @TempDir Path folder;

  static Fork holders(Jvm jvm) {
    Fork fork = jvm.flags("-Xmx256m").start(Holders.class);
    fork.awaitLine("ready");
    return fork;
  }

  /** On one line, and without the program's package and class. */
  static String paths(Run why) {
    return why.succeeded()
        .stdout()
        .replaceAll("(dev\\.tenure\\.it\\.portable\\.)?Holders\\$", "")
        .replace("dev.tenure.it.portable.", "")
        .replaceAll("\\s+", " ");
  }

  @OnEveryJdk
  void namesWhatHoldsEachClassWithNoAgent(Jdk jdk) {
    try (Fork jvm = holders(Jvm.on(jdk))) {
      Stream<String> classes =
          Stream.of(
                  "Listed",
                  "PerThread",
                  "Listener",
                  "Local",
                  "PluginLoader",
                  "Chained",
                  "Sorted",
                  "Soft",
                  "Finalized")
              .map(name -> "--class=holders." + name);
      Run why =
          Tenure.run(
              folder,
              Stream.concat(Stream.of("why", "-y", "--dir=.", jvm.pid()), classes).toArray());
      assertThat(paths(why))
          .contains(
              "1,000 held by static field Holders.LIST which is java.util.ArrayList → element Listed",
              "200 held by threads \"worker-1\", \"worker-2\", \"worker-3\" and 1 more which is java.lang.Thread"
                  + " → ThreadLocal Holders.SESSION java.util.LinkedList → element PerThread",
              "1,000 held by static field Holders.BUS which is Bus → Bus.listeners java.util.concurrent.ConcurrentHashMap"
                  + " → value java.util.HashSet → element Listener",
              "20 held by static field Holders.PLUGINS which is java.util.ArrayList → element Plugin"
                  + " → its class class Plugin → its class loader PluginLoader",
              "1,001 held by static field Holders.HEAD which is Node (and on through more of these) → Node.content Chained",
              "1,000 held by static field Holders.SORTED which is java.util.Collections$SynchronizedMap → value Sorted",
              "20 held only softly",
              "held only for finalization")
          .containsPattern(
              "300 held by local variable in Holders.work:\\d+, thread \"batch ü世\\\\u001b\\[31m\"");
      assertThat(why.stderr()).contains("stops JVM", "secrets", "following references");
      assertThat(folder).isEmptyDirectory();
      assertThat(jvm.awaitExit().succeeded().stderr()).isEmpty();
    }
  }

  @Tag("tools")
  @OnEveryCollector
  void tellsOneSitesArraysFromAnothers(Jdk jdk, Collector collector) throws IOException {
    Assumptions.assumeTrue(collector != Collector.EPSILON, "no object is followed");
    try (Fork jvm = holders(Jvm.on(jdk).collector(collector).agent("file=a.tenure"))) {
      awaitSite(jvm, "drop");
      Run why =
          Tenure.run(
              folder,
              "why",
              jvm.pid(),
              "--yes",
              "--site",
              "Holders.upload",
              "--site=holders.thumbnail",
              "--site=Holders.drop",
              "--keep",
              "kept %p.hprof");
      assertThat(paths(why))
          .containsPattern(onlyHolder("upload", "UPLOADS"))
          .containsPattern(onlyHolder("thumbnail", "THUMBNAILS"))
          .doesNotContainPattern("drop:\\d+ byte\\[]: [\\d,]+ followed objects? [^:]*held by")
          .doesNotContain("Mark", "Tenure");

      Path kept = folder.resolve("kept " + jvm.pid() + ".hprof");
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(kept)))
          .isEqualTo("rw-------");
      assertThat(List.of(folder.toFile().list())).hasSize(1);
      if (collector == Collector.G1) {
        assertThat(Tenure.run(folder, "why", kept).stdout()).isEqualTo(why.stdout());
        assertThat(Tenure.run(folder, "why", jvm.pid(), "-y", "--class=lifetime.Mark").stderr())
            .as("the marks are gone after the dump")
            .contains("no instance of a class");
      }
      assertThat(jvm.awaitExit().succeeded().stderr()).doesNotContain("stopped recording");
    }
  }

  /** All of the site's objects, by one path. */
  private static String onlyHolder(String method, String field) {
    return "Holders.%s:\\d+ byte\\[]: ([\\d,]+) followed objects? \\1 \\([^)]+\\) held by static field Holders.%s which is java.util.ArrayList → element byte\\[]"
        .formatted(method, field);
  }

  private static void awaitSite(Fork jvm, String method) {
    Awaitility.await()
        .atMost(Duration.ofMinutes(1))
        .until(
            () ->
                Files.readString(jvm.folder().resolve("a.tenure"))
                    .matches("(?s).*\"" + method + "\".*\"interval\".*\"interval\".*\n"));
  }

  @Test
  void makesNoDumpUnlessTheUserAgrees() {
    try (Fork jvm = holders(Jvm.on(Jdk.current()))) {
      Object[] args = {"why", jvm.pid(), "--class", "Listed", "--keep", "heap.hprof"};
      Run unanswered = Tenure.run(folder, args);
      assertThat(unanswered.status()).isEqualTo(2);
      assertThat(unanswered.stderr()).contains("stops JVM", "go on?", "no dump was made");
      assertThat(Tenure.run(folder, "why", jvm.pid(), "-y").stderr())
          .contains("not recording", "--class");
      assertThat(folder).isEmptyDirectory();

      Fork agreeing = Tenure.start(folder, args);
      agreeing.send(" Yes");
      assertThat(paths(agreeing.awaitExit())).contains("Holders.LIST");
      assertThat(Tenure.run(folder, args).stderr()).contains("never replaces");
      assertThat(jvm.awaitExit().gcLog().fullCount())
          .as("the program's own, and one dump's")
          .isEqualTo(2);
    }
  }

  @Tag("tools")
  @Test
  void searchesTenMillionObjectsInASmallHeap() {
    try (Fork jvm =
        Jvm.on(Jdk.current())
            .collector(Collector.SERIAL)
            .flags("-Xmx1g")
            .start(Crowd.class, 10_000_000)) {
      jvm.awaitLine("ready");
      Run why =
          Jvm.on(Jdk.current())
              .flags("-Xmx512m")
              .launch(
                  List.of("-jar", Tenure.JAR.toString()),
                  "why",
                  jvm.pid(),
                  "-y",
                  "--class",
                  "byte[]")
              .awaitExit();
      assertThat(paths(why))
          .contains("2,000,000 held by static field " + Crowd.class.getName() + ".ACCOUNTS");
    }
  }
}
