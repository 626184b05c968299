package dev.tenure.analysis;

import static dev.tenure.format.Measure.DIED_IN_OLD;
import static dev.tenure.format.Measure.DIED_IN_SURVIVOR;
import static dev.tenure.format.Measure.IN_EDEN;
import static dev.tenure.format.Measure.IN_OLD_LIVE;
import static dev.tenure.format.Measure.IN_OLD_UNEXAMINED;
import static dev.tenure.format.Measure.IN_SURVIVOR;

import dev.tenure.format.Estimate;
import dev.tenure.format.Tally;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** What a site held over time, from the start of the recording. */
public final class History {
  /**
   * The state at the end of the interval from {@code sinceMillis} to {@code millis}. "Held" objects
   * have met a collection, or were born old, and are not known to be dead. "Released" objects were
   * held once.
   */
  public record Point(
      long sinceMillis,
      long millis,
      double allocatedBytes,
      double edenBytes,
      double oldBytes,
      double liveBytes,
      double heldBytes,
      double heldObjects,
      long heldSamples,
      double heldVariance,
      double releasedBytes,
      double releasedVariance) {
    private static Point empty(long millis) {
      return new Point(millis, millis, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    }
  }

  private final Tally sinceStart = new Tally();
  private final List<Point> points = new ArrayList<>(List.of(Point.empty(0)));

  void add(Tally change) {
    change.estimates().forEach((measure, estimate) -> sinceStart.of(measure).add(estimate));
  }

  void mark(long sinceMillis, long millis) {
    Estimate held = Estimates.sum(sinceStart, IN_SURVIVOR, IN_OLD_UNEXAMINED, IN_OLD_LIVE);
    Estimate released = Estimates.sum(sinceStart, DIED_IN_SURVIVOR, DIED_IN_OLD);
    if (points.get(points.size() - 1).millis() == millis) {
      points.remove(points.size() - 1);
    }
    points.add(
        new Point(
            sinceMillis,
            millis,
            Quantity.ALLOCATED_BYTES.in(sinceStart),
            Estimates.sum(sinceStart, IN_EDEN).bytes(),
            Estimates.sum(sinceStart, IN_OLD_UNEXAMINED, IN_OLD_LIVE).bytes(),
            Quantity.LIVE_BYTES.in(sinceStart),
            held.bytes(),
            held.objects(),
            held.samples(),
            held.bytesVariance(),
            released.bytes(),
            released.bytesVariance()));
  }

  /** The estimates since the recording began, whatever stretch the report is about. */
  public Tally sinceStart() {
    return sinceStart;
  }

  /** Only the intervals in which something changed have a point. */
  public List<Point> points() {
    return Collections.unmodifiableList(points);
  }

  public Point at(long millis) {
    int index =
        Collections.binarySearch(
            points, Point.empty(millis), Comparator.comparingLong(Point::millis));
    return points.get(index >= 0 ? index : Math.max(0, -index - 2));
  }
}
