package dev.tenure.analysis.finding;

import static dev.tenure.analysis.Quantity.ALLOCATED_BYTES;
import static dev.tenure.analysis.Quantity.ALLOCATED_OBJECTS;

import dev.tenure.analysis.Figure;
import dev.tenure.analysis.Moment;
import dev.tenure.analysis.Profile;
import dev.tenure.analysis.Site;
import dev.tenure.analysis.Totals;
import dev.tenure.analysis.Units;
import dev.tenure.analysis.finding.Finding.Kind;
import dev.tenure.format.Frame;
import dev.tenure.format.Gauge;
import java.util.ArrayList;
import java.util.List;

/** Findings about objects with a finalize method, for each of which the VM makes a Finalizer. */
final class Finalizers {
  private static final int MIN_OBJECTS = 100;

  /** Before JDK 12 every file stream has one, which nobody can remove and few need mind. */
  private static final int MIN_JDK_OBJECTS_PER_SECOND = 1000;

  private static final int MIN_BACKLOG = 1000;

  /** A queue that a collection has just filled is empty again sooner than this. */
  private static final int BACKLOG_INTERVALS = 3;

  private final Profile profile;
  private final Totals totals;

  Finalizers(Profile profile) {
    this.profile = profile;
    this.totals = profile.totals();
  }

  List<Finding> find(List<Judgement> all) {
    List<Group> groups =
        Group.of(
            all, member -> member.site().type().equals("java.lang.ref.Finalizer"), ALLOCATED_BYTES);
    long backlog = backlog();
    List<Finding> findings = new ArrayList<>();
    for (Group group : groups) {
      // The queue does not say whose objects it holds, so it is put down to the most numerous.
      boolean blamed =
          backlog > 0 && findings.isEmpty() && group.sum(ALLOCATED_OBJECTS) >= backlog / 2.0;
      if (blamed || isHabit(group)) {
        findings.add(finding(group, blamed ? " " + behind(backlog) : ""));
        backlog = blamed ? 0 : backlog;
      }
    }
    if (backlog > 0) {
      findings.add(
          new Finding(
              Kind.FINALIZER,
              List.of(),
              Figure.unknown("the objects were not seen being made"),
              behind(backlog),
              "see in a thread dump what the Finalizer thread is waiting for."));
    }
    return findings;
  }

  /** The greatest length of a queue that stayed long. Zero if it never did. */
  private long backlog() {
    long backlog = 0;
    int run = 0;
    long before = 0;
    for (Moment moment : profile.timeline()) {
      long pending = moment.vm().gauges().getOrDefault(Gauge.PENDING_FINALIZATION, 0L);
      run = pending >= MIN_BACKLOG ? run + 1 : 0;
      backlog =
          run >= BACKLOG_INTERVALS && pending >= before / 2 ? Math.max(backlog, pending) : backlog;
      before = pending;
    }
    return backlog;
  }

  private static String behind(long backlog) {
    return "The finalizer thread falls behind: up to %s objects wait for it, with all that they hold."
        .formatted(Units.number((double) backlog));
  }

  /** Not a burst at start-up. */
  private boolean isHabit(Group group) {
    double perSecond = isJdkClass(group.main().site()) ? MIN_JDK_OBJECTS_PER_SECOND : 1;
    double lately = group.sites().stream().mapToDouble(site -> site.lateBytes(totals)).sum();
    return group.sum(ALLOCATED_OBJECTS) >= Math.max(MIN_OBJECTS, perSecond * totals.seconds())
        && lately >= 0.1 * group.sum(ALLOCATED_BYTES);
  }

  private Finding finding(Group group, String more) {
    return new Finding(
        Kind.FINALIZER,
        group.sites(),
        group.figure(ALLOCATED_BYTES),
        "%s objects a second have a finalize method, so each outlives a collection.%s"
            .formatted(Units.number(group.sum(ALLOCATED_OBJECTS) / totals.seconds()), more),
        isJdkClass(group.main().site())
            ? "the class is the JDK's: make fewer of them, or use a JDK of 12 or later."
            : "remove finalize, and release the resource in close.");
  }

  /** Whether the first frame outside the JDK called a JDK constructor other than Object's. */
  private static boolean isJdkClass(Site site) {
    List<Frame> frames = site.frames();
    // Not the site's own frame, which --app may move out past a library's constructor.
    int caller = Frame.siteIn(frames);
    return caller > 0
        && frames.get(caller - 1).method.equals("<init>")
        && !frames.get(caller - 1).className.equals("java.lang.Object");
  }
}
