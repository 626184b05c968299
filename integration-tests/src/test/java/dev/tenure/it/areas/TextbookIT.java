package dev.tenure.it.areas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tenure.it.harness.Collector;
import dev.tenure.it.harness.Folders;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Matrix.OnEveryJdk;
import dev.tenure.it.harness.Matrix.OnOldestAndNewest;
import dev.tenure.it.harness.Run;
import dev.tenure.it.harness.Tenure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * The textbook's experiments come out the same with the agent as without, and the report agrees.
 */
@Tag("sturdy")
class TextbookIT {
  private static final int MB = 1 << 20;
  private static final String PRETENURE = "-XX:PretenureSizeThreshold=1992294";

  private static Path demos;

  @BeforeAll
  static void unpack() throws IOException {
    demos = Folders.create("textbook").resolve("demos.jar");
    try (JarFile jar = new JarFile(Tenure.JAR.toFile())) {
      Files.copy(
          jar.getInputStream(
              jar.stream()
                  .filter(entry -> entry.getName().endsWith("demos.jar"))
                  .findFirst()
                  .orElseThrow()),
          demos);
    }
  }

  @OnOldestAndNewest
  void anArrayIsBornInEdenUnlessSerialPretenuresIt(Jdk jdk) {
    assertThat(experiment(jdk, Collector.SERIAL, "Birthplace").stdout()).contains("agrees");
    assertThat(experiment(jdk, Collector.PARALLEL, "Birthplace", PRETENURE).stdout())
        .contains("agrees");
    Run pretenured = experiment(jdk, Collector.SERIAL, "Birthplace", PRETENURE);
    assertThat(pretenured.stdout()).contains("agrees");
    assertThat(pretenured.report().sum("bornOldBytes", "Birthplace.main", "byte[]"))
        .isCloseTo(2.0 * MB, within(100.0));
  }

  @OnEveryJdk
  void serialPromotesThreeArraysAndParallelPutsTheFourthInOld(Jdk jdk) {
    Run serial = experiment(jdk, Collector.SERIAL, "FourArrays");
    assertThat(serial.stdout()).contains("agrees");
    assertThat(serial.report().sum("promotedAtAge/0", "FourArrays.small", "byte[]"))
        .isCloseTo(6.0 * MB, within(100.0));

    Run parallel = experiment(jdk, Collector.PARALLEL, "FourArrays");
    assertThat(parallel.stdout()).contains("agrees");
    assertThat(parallel.report().sum("bornOldBytes", "FourArrays.large", "byte[]"))
        .isCloseTo(4.0 * MB, within(100.0));
  }

  @OnOldestAndNewest
  void anArrayIsPromotedAtTheThresholdOrSoonerIfSurvivorSpaceIsCrowded(Jdk jdk) {
    assertThat(
            experiment(jdk, Collector.SERIAL, "Ageing 64", "-XX:MaxTenuringThreshold=1").stdout())
        .contains("agrees", "collection 2 promotes");
    assertThat(experiment(jdk, Collector.SERIAL, "Ageing 64").stdout())
        .contains("agrees", "collection 16 promotes");
    assertThat(experiment(jdk, Collector.SERIAL, "Ageing 600").stdout())
        .contains("agrees", "collection 2 promotes");
  }

  @OnEveryJdk
  void aCycleIsCollectedAndFinalizeSavesOnce(Jdk jdk) {
    assertThat(experiment(jdk, Collector.SERIAL, "Reachability").stdout().lines())
        .filteredOn(line -> line.endsWith("agrees."))
        .hasSize(2);
  }

  @Test
  void theSurvivalCurveShowsThatMostDieYoungAndTheOldGrowHardier() {
    String printed =
        Tenure.run(Folders.create("survival"), "demo", "survival").succeeded().stdout();
    Map<Integer, Double> survived =
        Pattern.compile("(?m)^  (\\d+) +[\\d.]+ [KM]?B +>?([\\d.]+)%")
            .matcher(printed)
            .results()
            .collect(
                Collectors.toMap(
                    row -> Integer.valueOf(row.group(1)), row -> Double.valueOf(row.group(2))));
    // The program keeps 1% to age 1, half of those to age 2, and 80 to 88% from age 5 to 8.
    assertThat(survived.get(1)).as(printed).isBetween(0.5, 2.0);
    assertThat(survived.get(2)).as(printed).isBetween(35.0, 65.0);
    assertThat((survived.get(5) + survived.get(6) + survived.get(7)) / 3)
        .as(printed)
        .isBetween(70.0, 95.0);
  }

  @Test
  void aDemoRunsEachOfItsCasesAndSaysWhereTheTextbookIsSilent() {
    assertThat(Tenure.run(Folders.create("pretenure"), "demo", "pretenure").succeeded().stdout())
        .containsSubsequence(
            "Parallel on Java", "agrees", "Serial on Java", "agrees", "Birthplace.main");
    assertThat(
            Tenure.run(Folders.create("eden"), "demo", "eden", "--collector=G1")
                .succeeded()
                .stdout())
        .contains("This VM:  it is born old", "is not in the textbook");
  }

  /** Gives the run with the agent, once it has printed just what the one without did. */
  private static Run experiment(Jdk jdk, Collector collector, String program, String... flags) {
    List<String> words = List.of(("dev.tenure.demo.textbook." + program).split(" "));
    Run plain = jvm(jdk, collector, flags).launch(words).awaitExit().succeeded();
    Run watched = jvm(jdk, collector, flags).agent().launch(words).awaitExit().succeeded();
    assertThat(watched.stdout()).as("%s", watched).isEqualTo(plain.stdout());
    return watched;
  }

  private static Jvm jvm(Jdk jdk, Collector collector, String... flags) {
    return Jvm.on(jdk)
        .collector(collector)
        .flags("-Xms20M", "-Xmx20M", "-Xmn10M", "-XX:SurvivorRatio=8")
        .flags(flags)
        .classPath(demos);
  }
}
