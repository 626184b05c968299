package dev.tenure.recorder.lifetime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tenure.format.Frame;
import dev.tenure.recorder.sampling.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class ThinningTest {
  @Test
  void dropsManyKeepsTheTotalAndSparesRareSites() {
    SplittableRandom random = new SplittableRandom(3);
    Site common = new Site(1, new Frame("A", "a", 1));
    Site rare = new Site(2, new Frame("A", "a", 2));
    List<Followed> samples = new ArrayList<>();
    for (int i = 0; i < 20_000; i++) {
      Followed sample = new Followed(i < 30 ? rare : common);
      sample.sizeBytes = 16 + 8L * random.nextInt(20);
      sample.weight = 1 << random.nextInt(8);
      samples.add(sample);
    }
    double before = samples.stream().mapToDouble(Followed::weightBytes).sum();
    Thinning thinning = new Thinning(samples, Thinning.BY_COUNT, random);

    samples.forEach(sample -> sample.weight = thinning.weightAfter(sample));
    samples.removeIf(sample -> sample.weight == 0);

    assertThat(samples)
        .hasSizeLessThan(14_000)
        .filteredOn(sample -> sample.site == rare)
        .hasSize(30);
    assertThat(samples.stream().mapToDouble(Followed::weightBytes).sum())
        .isCloseTo(before, withinPercentage(2));
  }
}
