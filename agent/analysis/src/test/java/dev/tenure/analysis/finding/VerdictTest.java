package dev.tenure.analysis.finding;

import static dev.tenure.analysis.Allocator.FOREVER;
import static dev.tenure.analysis.finding.Verdict.DIES_IN_OLD;
import static dev.tenure.analysis.finding.Verdict.DIES_IN_SURVIVOR;
import static dev.tenure.analysis.finding.Verdict.DIES_YOUNG;
import static dev.tenure.analysis.finding.Verdict.GROWING;
import static dev.tenure.analysis.finding.Verdict.LEVEL;
import static dev.tenure.analysis.finding.Verdict.START_UP_ONLY;
import static dev.tenure.analysis.finding.Verdict.TOO_EARLY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tenure.analysis.Allocator;
import dev.tenure.analysis.Simulation;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Each case is drawn 40 times, since a verdict must not hang on the luck of the samples. */
class VerdictTest {
  private static final int DRAWS = 40;

  private final Allocator site = new Allocator("a.B.c:1");

  @Test
  void garbage() {
    assertThat(verdicts(new Simulation(20, site.living(0.01)))).containsOnly(DIES_YOUNG);
  }

  @Test
  void objectsThatOutliveACollectionOrTwo() {
    assertThat(verdicts(new Simulation(20, site.living(0.8)))).containsOnly(DIES_IN_SURVIVOR);
  }

  @Test
  void sessionsDieInOldAndTheirLifetimeIsKnown() {
    List<Judgement> judgements = judgements(new Simulation(20, site.living(3).sampled(0.2)));

    assertThat(judgements).extracting(Judgement::verdict).containsOnly(DIES_IN_OLD);
    assertThat(judgements).allSatisfy(j -> assertThat(j.millis()).isCloseTo(3000, within(450.0)));
  }

  @Test
  void sessionsAreNoLeakHoweverOftenOldIsExaminedAndHoweverFewTheSamples() {
    site.living((birth, random) -> -4 * Math.log(random.nextDouble())).sampled(0.004);
    for (int period : new int[] {1, 3, 7, 13}) {
      Simulation simulation =
          new Simulation(40, site).examinedAfter(second -> second % period == 0);
      assertThat(verdicts(simulation)).doesNotContain(GROWING);
    }
  }

  @Test
  void aCatalogue() {
    site.perSecond(time -> time < 2 ? 1000 : 0).living(FOREVER);
    assertThat(verdicts(new Simulation(20, site))).containsOnly(START_UP_ONLY);
  }

  @Test
  void aCacheThatFilledIsLevelEvenIfOldIsNeverExamined() {
    site.perSecond(time -> time < 7 ? 1000 : 0).living(FOREVER).sampled(0.2);
    assertThat(judgements(new Simulation(20, site).examinedAfter(second -> false)))
        .allSatisfy(judgement -> assertThat(judgement.words()).isEqualTo("level since 7 s"));
  }

  @Test
  void aCacheThatFillsEverMoreSlowlyIsNoLeak() {
    site.perSecond(time -> 2000 * Math.exp(-time / 7)).living(FOREVER);
    assertThat(verdicts(new Simulation(20, site))).isSubsetOf(LEVEL, TOO_EARLY);
  }

  @Test
  void batchesThatBuildUpAndAreDroppedAreNoLeak() {
    site.living((birth, random) -> 40 - birth % 40).perSecond(200);
    assertThat(verdicts(new Simulation(119, site).examinedAfter(second -> second % 2 == 1)))
        .doesNotContain(GROWING);
  }

  @Test
  void aSmallLeakWithItsRate() {
    site.of("a.Watcher", 24).perSecond(50).living(FOREVER).sampled(0.2);
    List<Judgement> judgements = judgements(new Simulation(20, site));

    assertThat(judgements).extracting(Judgement::verdict).containsOnly(GROWING);
    assertThat(judgements)
        .allSatisfy(j -> assertThat(j.growth().objectsPerSecond()).isCloseTo(50, within(13.0)));
  }

  @Test
  void aLeakOfOneObjectInTwenty() {
    site.living((birth, random) -> random.nextInt(20) == 0 ? FOREVER : 0).sampled(0.25);
    assertThat(verdicts(new Simulation(20, site))).containsOnly(GROWING);
  }

  @Test
  void aLeakThatBeginsLate() {
    site.living((birth, random) -> birth > 170 ? FOREVER : 0).perSecond(100).sampled(0.2);
    assertThat(verdicts(new Simulation(200, site))).containsOnly(GROWING);
  }

  @Test
  void aLeakAmongSessionsThatDieInOld() {
    site.living((birth, random) -> random.nextInt(4) == 0 ? FOREVER : 3);
    assertThat(verdicts(new Simulation(60, site).examinedAfter(second -> second % 5 == 0)))
        .containsOnly(GROWING);
  }

  @Test
  void untilOldIsExaminedALeakAndSessionsLookAlike() {
    for (double lifetime : new double[] {3, FOREVER}) {
      assertThat(verdicts(new Simulation(20, site.living(lifetime)).examinedAfter(s -> s == 1)))
          .containsOnly(TOO_EARLY);
    }
  }

  @Test
  void rowsThatReplaceThoseLoadedAtStartUpAreNoLeak() {
    Allocator loaded =
        new Allocator("a.Table.load:1")
            .of("a.Row", 64)
            .perSecond(time -> time < 1 ? 20_000 : 0)
            .living((birth, random) -> 40 * random.nextDouble());
    site.of("a.Row", 64).perSecond(500).living(FOREVER);

    assertThat(new Diagnosis(new Simulation(20, loaded, site).run(1)).findings()).isEmpty();
    assertThat(new Diagnosis(new Simulation(20, loaded.living(FOREVER), site).run(1)).findings())
        .hasSize(1);
  }

  @Test
  void aShortRiseProvesNothing() {
    assertThat(verdicts(new Simulation(6, site.living(FOREVER)))).containsOnly(TOO_EARLY);
  }

  private static List<Verdict> verdicts(Simulation simulation) {
    return judgements(simulation).stream().map(Judgement::verdict).toList();
  }

  private static List<Judgement> judgements(Simulation simulation) {
    return IntStream.range(0, DRAWS)
        .mapToObj(seed -> new Diagnosis(simulation.run(seed)).judgements().get(0))
        .toList();
  }
}
