package dev.tenure.analysis.finding;

import static dev.tenure.analysis.Allocator.FOREVER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.analysis.Allocator;
import dev.tenure.analysis.Scope;
import dev.tenure.analysis.Simulation;
import dev.tenure.analysis.Site;
import dev.tenure.analysis.finding.Finding.Kind;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FindingTest {
  @Test
  void aHealthyProgramHasNothingToFix() {
    Allocator catalogue =
        new Allocator("a.Prices.load:1").perSecond(t -> t < 1 ? 20_000 : 0).living(FOREVER);
    Summary summary =
        summary(new Simulation(20, catalogue, new Allocator("a.Page.render:2").perSecond(9000)));

    assertThat(summary.lines())
        .extracting(Summary.Line::label)
        .containsExactly("Healthy", "Not leaks", "Harmless");
    assertThat(summary.lines().get(0).text()).isEqualTo("Nothing to fix.");
    assertThat(summary.lines().get(1).text()).contains("Prices.load", "start-up only");
  }

  @Test
  void whatOldHidesIsADoubtAndNeverHealthy() {
    Allocator sessions = new Allocator("a.Carts.open:1").living(3);
    Allocator leak = new Allocator("a.Feed.watch:2").of("a.Watcher", 24).living(FOREVER);
    Summary summary = summary(new Simulation(20, sessions, leak).examinedAfter(second -> false));

    assertThat(summary.lines()).extracting(Summary.Line::tone).containsOnly(Summary.Tone.DOUBT);
    assertThat(summary.lines().get(0).subject()).startsWith("Carts.open:1");
    assertThat(summary.lines().get(1).text()).contains("Feed.watch:2", "GC.run");
  }

  @Test
  void oneMethodsObjectsAreOneFindingNamedForItsOwnClass() {
    List<Finding> findings =
        findings(
            new Simulation(
                20,
                new Allocator("a.Entry.<init>:9", "a.Log.add:1").living(FOREVER),
                new Allocator("a.Log.add:1").of("a.Entry", 24).living(FOREVER),
                new Allocator("java.util.HashMap.newNode:5", "a.Log.add:2")
                    .of("java.util.HashMap$Node", 32)
                    .living(FOREVER)));

    assertThat(findings).hasSize(1);
    assertThat(findings.get(0).sites())
        .extracting(Site::type)
        .containsExactly("a.Entry", "byte[]", "java.util.HashMap$Node");
  }

  @Test
  void leaksAreRankedByEvidenceNotBySize() {
    Allocator large =
        new Allocator("a.Large.add:1").of("byte[]", 50_000).perSecond(t -> t < 40 ? 0 : 1000);
    Allocator small = new Allocator("a.Small.add:2").of("a.Small", 16);

    assertThat(findings(new Simulation(60, large.living(FOREVER), small.living(FOREVER))))
        .extracting(finding -> finding.sites().get(0).method())
        .containsExactly("a.Small.add", "a.Large.add");
  }

  @Test
  void growthAllOverIsAJobBuildingUpUnlessItGoesOn() {
    Allocator[] compiler =
        IntStream.range(0, 20)
            .mapToObj(i -> new Allocator("a.Tree.make" + i + ":1").perSecond(40).living(FOREVER))
            .toArray(Allocator[]::new);

    assertThat(summary(new Simulation(20, compiler)).lines().get(0).text()).contains("building up");
    assertThat(kinds(new Simulation(180, compiler))).hasSize(20).containsOnly(Kind.LEAK);
  }

  @Test
  void shortLivesThatOverflowArePrematureAndLongOnesAreNot() {
    Allocator rows = new Allocator("a.Rows.read:1").perSecond(5000);

    assertThat(kinds(new Simulation(10, rows.living(0.4)).tenuringThreshold(0)))
        .containsExactly(Kind.PREMATURE_PROMOTION);
    assertThat(kinds(new Simulation(20, rows.living(4)).tenuringThreshold(0)))
        .containsExactly(Kind.DIES_AFTER_PROMOTION);
  }

  @Test
  void survivorsThatAreCopiedAgainAndAgain() {
    assertThat(kinds(new Simulation(20, new Allocator("a.B.c:1").living(3)).tenuringThreshold(15)))
        .containsExactly(Kind.SURVIVOR_COPYING);
  }

  @Test
  void aLargeBufferIsAFindingOnlyIfItKeepsComing() {
    Allocator buffer = new Allocator("a.Export.run:1").of("byte[]", 4 << 20).sampled(1);

    assertThat(findings(new Simulation(10, buffer.perSecond(2))))
        .singleElement()
        .satisfies(finding -> assertThat(finding.evidence()).startsWith("4 MB every 500 ms"));
    assertThat(findings(new Simulation(10, buffer.perSecond(t -> t < 2 ? 2 : 0)))).isEmpty();
  }

  @Test
  void loadersThatDiedBeforeAStretchAreNotCountedInIt() {
    Simulation plugins =
        new Simulation(40, new Allocator("a.Page.render:2")).leakingLoadersAfter(10);

    assertThat(
            new Diagnosis(plugins.run(1, new Scope(20_000, Long.MAX_VALUE, List.of()))).findings())
        .singleElement()
        .satisfies(leak -> assertThat(leak.evidence()).contains("from 10 to 29", "none died"));
  }

  /** The counts are a real JVM's, in which two examinations fell in neighbouring intervals. */
  @Test
  void aLeakOfEveryOtherLoaderIsFoundAndAPoolThatHasFilledIsNot() {
    int[] made = {4, 8, 12, 18, 22, 26, 32, 36, 40, 44, 48, 52, 52};
    int[] left = {2, 6, 6, 12, 12, 16, 18, 18, 22, 26, 26, 26, 26};
    int[] leftInPool = {2, 6, 6, 12, 12, 16, 18, 16, 20, 24, 20, 16, 16};
    Simulation plugins =
        new Simulation(made.length, new Allocator("a.Page.render:2"))
            .examinedAfter(List.of(1, 3, 5, 7, 8, 10, 12)::contains);

    assertThat(findings(plugins.loaders(i -> made[i], i -> left[i])))
        .extracting(Finding::kind)
        .containsExactly(Kind.CLASS_LOADER_LEAK);
    assertThat(findings(plugins.loaders(i -> made[i], i -> leftInPool[i]))).isEmpty();
  }

  @Test
  void aLibrarysFinalizerIsNotTheJdksWhoeverIsBlamed() {
    Allocator connections =
        new Allocator(
                "java.lang.ref.Finalizer.register:1",
                "java.lang.Object.<init>:2",
                "lib.Connection.<init>:3",
                "a.Orders.save:4")
            .of("java.lang.ref.Finalizer", 40)
            .perSecond(100)
            .sampled(1);
    Scope ofApp = new Scope(0, Long.MAX_VALUE, List.of("a"));

    assertThat(new Diagnosis(new Simulation(10, connections).run(1, ofApp)).findings())
        .singleElement()
        .satisfies(finding -> assertThat(finding.next()).startsWith("remove finalize"));
  }

  private static Summary summary(Simulation simulation) {
    return Summary.of(new Diagnosis(simulation.run(1)));
  }

  private static List<Finding> findings(Simulation simulation) {
    return new Diagnosis(simulation.run(1)).findings();
  }

  private static List<Kind> kinds(Simulation simulation) {
    return findings(simulation).stream().map(Finding::kind).toList();
  }
}
