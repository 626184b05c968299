package dev.tenure.analysis.tune;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;

/** The sum of the sites' curves, tabulated so that trying a thousand sizings costs little. */
final class Lives {
  private final double[] periods;
  private final double[] aliveBytes;

  Lives(List<SiteLife> sites, Outlook outlook, double longestPeriods) {
    // The curves bend at whole periods up to the oldest age, and are smooth beyond.
    periods =
        DoubleStream.iterate(
                0,
                time -> time < 1.1 * longestPeriods + 1,
                time -> time <= Sizing.MAX_THRESHOLD + 1 ? time + 1.0 / 16 : time * 1.02)
            .toArray();
    aliveBytes =
        Arrays.stream(periods)
            .map(time -> sites.stream().mapToDouble(site -> site.aliveBytes(time, outlook)).sum())
            .toArray();
  }

  /** What was allocated between two times ago, and is still alive. */
  double between(double youngest, double oldest) {
    return Math.max(0, youngerThan(oldest) - youngerThan(youngest));
  }

  private double youngerThan(double time) {
    int found = Arrays.binarySearch(periods, time);
    int before = Math.min(found >= 0 ? found : -found - 2, periods.length - 2);
    double part = (time - periods[before]) / (periods[before + 1] - periods[before]);
    return aliveBytes[before] + part * (aliveBytes[before + 1] - aliveBytes[before]);
  }
}
