package dev.tenure.it.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class OverheadTest {
  @Test
  void intervalsCoverAKnownOverheadNineteenTimesInTwenty() {
    Random random = new Random(1);
    double[] truth = {1, 1, 1.2, 1.05, 1.02};
    // Student's t at 97.5% for the four degrees of freedom of two heats of five.
    double t = 2.776;
    int covered = 0;
    for (int trial = 0; trial < 2000; trial++) {
      double[][] costs = new double[2][truth.length];
      for (double[] heat : costs) {
        double drift = 1 + random.nextDouble();
        for (int i = 0; i < heat.length; i++) {
          heat[i] = truth[i] * drift * Math.exp(0.05 * random.nextGaussian());
        }
      }
      Overhead overhead = Overhead.of(costs, 2);
      double error = Math.abs(overhead.logRatio() - Math.log(truth[2]));
      covered += error <= t * Math.sqrt(overhead.variance()) ? 1 : 0;
    }
    assertThat(covered).isBetween(1870, 1930);
  }

  @Test
  void oneHeatGivesNoInterval() {
    Overhead doubled = Overhead.of(new double[][] {{10, 20}}, 1);
    Overhead same = Overhead.of(new double[][] {{7, 7}}, 1);

    assertThat(doubled).hasToString("+100.0%");
    assertThat(Overhead.geometricMean(List.of(doubled, same))).hasToString("+41.4%");
  }
}
