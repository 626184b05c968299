package dev.tenure.analysis.tune;

import dev.tenure.analysis.Quantity;
import dev.tenure.analysis.Site;
import dev.tenure.format.Distribution;
import dev.tenure.format.Spread;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * How much of a site's allocation would outlive each young collection if none were promoted. This
 * is Kaplan and Meier's estimate: a promoted object leaves the count, and those that stayed in
 * survivor space speak for it.
 */
final class Cohorts {
  private static final int AGES = Sizing.MAX_THRESHOLD + 1;

  private Cohorts() {}

  /**
   * The share that outlives 0, 1, 2 and more collections. It ends in zero if all were seen to die,
   * and otherwise where the last of them went to old.
   */
  static double[] shares(Site site) {
    Distribution reached = site.spread(Spread.SURVIVED_TO_AGE);
    Distribution promoted = site.spread(Spread.PROMOTED_AT_AGE);
    double[] there = new double[AGES];
    double[] outlived = new double[AGES];
    for (int age = 1; age < AGES; age++) {
      there[age] = (double) reached.amountOf(age);
      outlived[age] = (double) (reached.amountOf(age + 1) + promoted.amountOf(age));
    }
    double[] died = deaths(there, outlived, site.sum(Quantity.DIED_SURVIVOR_BYTES));
    double[] shares = new double[AGES + 1];
    shares[0] = 1;
    shares[1] = site.survivalRate();
    int age = 1;
    for (; age < AGES && shares[age] > 0 && outlived[age] + died[age] >= 1; age++) {
      shares[age + 1] = shares[age] * outlived[age] / (outlived[age] + died[age]);
    }
    return Arrays.copyOf(shares, age + 1);
  }

  /**
   * What left an age either died, or was still there when the recording ended or a full collection
   * ran. Only the sum of the deaths is recorded, so each age is excused the same share.
   */
  private static double[] deaths(double[] there, double[] outlived, double diedBytes) {
    double low = -1;
    double high = 1;
    for (int i = 0; i < 50; i++) {
      double excused = (low + high) / 2;
      if (Arrays.stream(deathsExcusing(excused, there, outlived)).sum() > diedBytes) {
        low = excused;
      } else {
        high = excused;
      }
    }
    return deathsExcusing(high, there, outlived);
  }

  private static double[] deathsExcusing(double share, double[] there, double[] outlived) {
    return IntStream.range(0, AGES)
        .mapToDouble(age -> Math.max(0, (1 - share) * there[age] - outlived[age]))
        .toArray();
  }
}
