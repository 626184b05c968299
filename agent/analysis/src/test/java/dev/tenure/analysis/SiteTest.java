package dev.tenure.analysis;

import static dev.tenure.analysis.Quantity.ALLOCATED_BYTES;
import static dev.tenure.analysis.Quantity.BORN_OLD_BYTES;
import static dev.tenure.analysis.Quantity.DIED_OLD_BYTES;
import static dev.tenure.analysis.Quantity.LIVE_BYTES;
import static dev.tenure.analysis.Quantity.LIVE_OBJECTS;
import static dev.tenure.analysis.Quantity.PROMOTED_BYTES;
import static dev.tenure.analysis.Quantity.SURVIVED_BYTES;
import static dev.tenure.analysis.Quantity.UNEXAMINED_BYTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tenure.format.Counter;
import dev.tenure.format.Frame;
import dev.tenure.format.Header;
import dev.tenure.format.Interval;
import dev.tenure.format.Measure;
import dev.tenure.format.Stack;
import dev.tenure.format.Tally;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SiteTest {
  @ParameterizedTest
  @ValueSource(doubles = {0.0005, 0.002, 0.02, 0.5})
  void marginsCoverTheTruthHoweverFewTheSamples(double probability) {
    // Of 5,000 objects, those born in the first half second are kept: 500.
    Allocator allocator =
        new Allocator("a.B.c:1")
            .living((birth, random) -> birth < 0.5 ? Allocator.FOREVER : 0)
            .sampled(probability);
    List<Site> draws =
        IntStream.range(0, 300)
            .mapToObj(new Simulation(5, allocator)::run)
            .flatMap(profile -> profile.sites().stream())
            .toList();

    assertThat(covered(draws, ALLOCATED_BYTES, 5000 * 1024)).isGreaterThan(0.93);
    assertThat(covered(draws, PROMOTED_BYTES, 500 * 1024)).isGreaterThan(0.93);
    assertThat(covered(draws, LIVE_OBJECTS, 500)).isGreaterThan(0.93);
    assertThat(covered(draws, ALLOCATED_BYTES, 8 * 5000 * 1024)).isLessThan(0.05);
  }

  private static double covered(List<Site> draws, Quantity quantity, double truth) {
    return draws.stream()
        .map(site -> site.figure(quantity))
        .mapToInt(figure -> Math.abs(figure.value() - truth) <= figure.margin() ? 1 : 0)
        .average()
        .orElseThrow();
  }

  @Test
  void noSampleStillLeavesAMarginOfNearlyFourWeights() {
    Site site = new Simulation(5, new Allocator("a.B.c:1").sampled(0.01)).run(1).sites().get(0);

    assertThat(site.figure(PROMOTED_BYTES).value()).isZero();
    assertThat(site.figure(PROMOTED_BYTES).margin()).isCloseTo(3.84 * 99 * 1024, within(500.0));
  }

  @Test
  void countingEveryObjectLeavesNoMargin() {
    Site site = new Simulation(2, new Allocator("a.B.c:1").sampled(1)).run(1).sites().get(0);

    assertThat(site.figure(ALLOCATED_BYTES)).isEqualTo(Figure.of(2000 * 1024, 0));
    assertThat(site.figure(SURVIVED_BYTES)).isEqualTo(Figure.of(0, 0));
  }

  @Test
  void oldObjectsAreNeitherLiveNorDeadUntilExamined() {
    Simulation simulation = new Simulation(6, new Allocator("a.B.c:1").living(3).sampled(1));
    Site examined = simulation.run(1).sites().get(0);
    Site unexamined = simulation.examinedAfter(second -> false).run(1).sites().get(0);

    assertThat(examined.figure(LIVE_OBJECTS).value()).isCloseTo(3000, within(1.0));
    assertThat(unexamined.figure(LIVE_BYTES).unknownBecause()).contains("examined");
    assertThat(unexamined.figure(DIED_OLD_BYTES).isKnown()).isFalse();
    assertThat(unexamined.figure(UNEXAMINED_BYTES).value()).isEqualTo(4500 * 1024);
  }

  @Test
  void whatWasPromotedSinceTheLastExaminationIsWithinTheMarginOfLive() {
    Allocator kept = new Allocator("a.B.c:1").living(Allocator.FOREVER).sampled(1);
    Site site = new Simulation(9, kept).examinedAfter(second -> second == 2).run(1).sites().get(0);

    assertThat(site.figure(LIVE_OBJECTS)).isEqualTo(Figure.of(3500, 5500));
  }

  @Test
  void aRetiredSiteHasNoFateUnlessItsObjectsAreSeenToSurvive() {
    Tally tally = tally(100, Measure.ALLOCATED, Measure.DIED_IN_EDEN);
    tally.of(Measure.INFERRED).addInferred(1e8, 1e10, 100);

    assertThat(site(tally).figure(ALLOCATED_BYTES).value()).isEqualTo(1e8 + 1e5);
    assertThat(site(tally).figure(PROMOTED_BYTES).unknownBecause()).contains("retired");

    tally.add(tally(50, Measure.ALLOCATED, Measure.SURVIVED, Measure.PROMOTED_BY_OVERFLOW));
    assertThat(site(tally).figure(PROMOTED_BYTES).value()).isEqualTo(50_000);
  }

  @Test
  void inferredBytesOfUnknownSizeGiveNoCountOfObjects() {
    Tally tally = new Tally();
    tally.of(Measure.INFERRED).addInferred(1e8, 1e10, 0);

    assertThat(site(tally).figure(ALLOCATED_BYTES).value()).isEqualTo(1e8);
    assertThat(site(tally).figure(Quantity.ALLOCATED_OBJECTS).isKnown()).isFalse();
  }

  @Test
  void humongousObjectsAreKnownToBeBornOldAndNoMore() {
    Site site = site(tally(4, Measure.ALLOCATED, Measure.UNFOLLOWED, Measure.BORN_OLD));

    assertThat(site.figure(BORN_OLD_BYTES).value()).isEqualTo(4000);
    assertThat(site.figure(PROMOTED_BYTES).value()).isEqualTo(4000);
    assertThat(site.figure(LIVE_BYTES).isKnown()).isFalse();
    assertThat(site.figure(SURVIVED_BYTES).isKnown()).isFalse();
  }

  @Test
  void deathsThatWereNotWatchedWidenTheMarginOfSurvival() {
    Tally tally = tally(50, Measure.ALLOCATED, Measure.DIED_IN_EDEN);
    tally.add(tally(50, Measure.ALLOCATED, Measure.SURVIVED));
    double watched = site(tally).figure(SURVIVED_BYTES).margin();
    tally.add(tally(40, Measure.ALLOCATED, Measure.DIED_IN_EDEN, Measure.DIED_UNSEEN));

    // Half of the watched survived, so about half of the 40 others may have.
    assertThat(site(tally).figure(SURVIVED_BYTES).margin() - watched).isBetween(20e3, 40e3);
  }

  @Test
  void inferredBytesThatAreNotBookedYetAreWithinTheMargin() {
    ProfileBuilder builder = new ProfileBuilder(Scope.WHOLE);
    builder.header(new Header(1, 0, "a.B", "17", "G1", true, false, Map.of()));
    builder.stack(new Stack(0, "byte[]", List.of(new Frame("a.B", "c", 1)), false));
    Interval interval = new Interval(0);
    interval.endAt(15_000);
    interval.add(Counter.ALLOCATED_BYTES, 150_000_000);
    interval.tally(0).of(Measure.INFERRED).addInferred(1e8, 1e10, 100);
    builder.interval(interval);

    assertThat(builder.build("").sites().get(0).figure(ALLOCATED_BYTES).margin())
        .isBetween(5e7, 5.1e7);
    builder.end();
    assertThat(builder.build("").sites().get(0).figure(ALLOCATED_BYTES).margin()).isLessThan(1e6);
  }

  @Test
  void objectsThatHaveYetToMeetTheirNextCollectionAreNotTakenForDead() {
    Allocator kept = new Allocator("a.B.c:1").living(Allocator.FOREVER).sampled(1);

    assertThat(
            Survival.byAge(
                new Simulation(5, kept)
                    .examinedAfter(second -> false)
                    .tenuringThreshold(15)
                    .run(1)))
        .hasSizeGreaterThan(4)
        .allSatisfy(age -> assertThat(age.shareOfPrevious()).isGreaterThan(0.7));
  }

  /** Samples of 100 bytes that each stand for ten objects. */
  private static Tally tally(int samples, Measure... measures) {
    Tally tally = new Tally();
    for (Measure measure : measures) {
      IntStream.range(0, samples).forEach(i -> tally.of(measure).addSample(100, 10));
    }
    return tally;
  }

  private static Site site(Tally tally) {
    Frame frame = new Frame("a.B", "c", 1);
    History history = new History();
    history.add(tally);
    Site.Caller caller = new Site.Caller(new Stack(0, "byte[]", List.of(frame), false), tally);
    return new Site(frame, "byte[]", List.of(caller), history, Gaps.of(List.of()), true, 0);
  }
}
