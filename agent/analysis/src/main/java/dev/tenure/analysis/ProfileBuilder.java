package dev.tenure.analysis;

import dev.tenure.analysis.Site.Caller;
import dev.tenure.format.Counter;
import dev.tenure.format.Distribution;
import dev.tenure.format.Frame;
import dev.tenure.format.GcEvent;
import dev.tenure.format.Header;
import dev.tenure.format.Interval;
import dev.tenure.format.Note;
import dev.tenure.format.RecordingVisitor;
import dev.tenure.format.Spread;
import dev.tenure.format.Stack;
import dev.tenure.format.Tally;
import dev.tenure.format.TypeLayout;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Sums records as they come. It keeps one tally for each stack, however long the recording. */
public final class ProfileBuilder implements RecordingVisitor {
  private record Key(Frame frame, String type) {}

  private record Gathered(List<Caller> callers, History history) {}

  private final Scope scope;
  private final Map<Key, Gathered> sites = new LinkedHashMap<>();
  private final Map<Integer, Caller> callerOfStack = new HashMap<>();
  private final Map<Integer, History> historyOfStack = new HashMap<>();
  private final List<Moment> timeline = new ArrayList<>();
  private final List<GcEvent> collections = new ArrayList<>();
  private final Map<String, TypeLayout> layouts = new HashMap<>();
  private final List<Note> notes = new ArrayList<>();
  private final List<Long> examinedMillis = new ArrayList<>();
  private @Nullable Header header;
  private Interval lastCollected = new Interval(0);
  private long lastMillis;
  private boolean complete;

  public ProfileBuilder(Scope scope) {
    this.scope = scope;
  }

  @Override
  public void header(Header header) {
    this.header = header;
  }

  @Override
  public void stack(Stack stack) {
    Gathered site =
        sites.computeIfAbsent(
            new Key(scope.blame(stack), stack.type),
            unused -> new Gathered(new ArrayList<>(), new History()));
    Caller caller = new Caller(stack, new Tally());
    site.callers().add(caller);
    callerOfStack.put(stack.id, caller);
    historyOfStack.put(stack.id, site.history());
  }

  @Override
  public void layout(TypeLayout layout) {
    layouts.put(layout.type, layout);
  }

  @Override
  public void collection(GcEvent event) {
    collections.add(event);
  }

  @Override
  public void interval(Interval interval) {
    lastMillis = interval.endMillis();
    if (Scope.middleOf(interval) > scope.toMillis()) {
      return;
    }
    boolean inScope = Scope.middleOf(interval) >= scope.fromMillis();
    Set<History> changed = new HashSet<>();
    interval
        .tallies()
        .forEach(
            (stack, change) -> {
              History history = Objects.requireNonNull(historyOfStack.get(stack));
              add(Objects.requireNonNull(callerOfStack.get(stack)).tally(), change, inScope);
              history.add(change);
              changed.add(history);
            });
    changed.forEach(history -> history.mark(interval.startMillis, interval.endMillis()));
    if (interval.examinations() > 0) {
      examinedMillis.add(interval.endMillis());
    }
    if (inScope) {
      timeline.add(Moment.of(interval));
      if (interval.get(Counter.YOUNG_COLLECTIONS) > 0) {
        lastCollected = interval;
      }
    }
  }

  /** The last of an interval's collections is taken to be like the others. */
  private Distribution waitingAtAge() {
    long young = lastCollected.get(Counter.YOUNG_COLLECTIONS);
    Distribution waiting = new Distribution();
    for (Tally tally : lastCollected.tallies().values()) {
      Distribution reached = tally.of(Spread.SURVIVED_TO_AGE);
      for (int i = 0; i < reached.size(); i++) {
        waiting.add(reached.keyAt(i), reached.amountAt(i) / young);
      }
    }
    return waiting;
  }

  /** What was allocated before the stretch began still counts as live in it. */
  private static void add(Tally sum, Tally change, boolean inScope) {
    if (inScope) {
      sum.add(change);
      return;
    }
    for (var entry : change.estimates().entrySet()) {
      if (entry.getKey().isLevel()) {
        sum.of(entry.getKey()).add(entry.getValue());
      }
    }
  }

  @Override
  public void note(Note note) {
    if (note.millis <= scope.toMillis()) {
      notes.add(note);
    }
  }

  @Override
  public void end() {
    complete = true;
  }

  /**
   * Sums what has been visited.
   *
   * @param name what to call the recording in a message
   * @throws Refusal if nothing was recorded in the scope
   */
  public Profile build(String name) {
    refuseEmptyScope(name);
    Totals totals = new Totals(timeline, Gaps.of(notes));
    // By the scope's side: an event may be stamped just outside the intervals that count it.
    long from = scope.fromMillis() == 0 ? Long.MIN_VALUE : totals.startMillis();
    long to = totals.endMillis() == lastMillis ? Long.MAX_VALUE : totals.endMillis();
    return new Profile(
        Objects.requireNonNull(header),
        complete,
        totals,
        rankedSites(totals.gaps(), unsettledShare(totals)),
        List.copyOf(timeline),
        collections.stream().filter(e -> from <= e.startMillis && e.startMillis < to).toList(),
        List.copyOf(examinedMillis),
        waitingAtAge(),
        Map.copyOf(layouts),
        List.copyOf(notes));
  }

  private void refuseEmptyScope(String name) {
    if (lastMillis == 0) {
      throw new Refusal(name + ": the recording is empty: it ends before its first interval");
    } else if (timeline.stream().allMatch(m -> m.vm().endMillis() == m.vm().startMillis)) {
      throw new Refusal(
          "%s: no interval lies in that stretch; the recording runs from 0 to %s"
              .formatted(name, Units.time((double) lastMillis)));
    }
    scope
        .unusedApp(callerOfStack.values().stream().map(Caller::stack).toList())
        .ifPresent(
            app -> {
              throw new Refusal(name + ": no recorded stack has a frame in " + app);
            });
  }

  /**
   * Inferred bytes are booked at JFR's bursts, up to half a minute late. A stretch that is not a
   * whole recording may lack some or have too many, by this share of those that it has.
   */
  private double unsettledShare(Totals totals) {
    if (complete && totals.startMillis() == 0 && totals.endMillis() == lastMillis) {
      return 0;
    }
    double inferred = sum(Quantity.INFERRED_BYTES);
    double gap = (double) totals.get(Counter.ALLOCATED_BYTES) - sum(Quantity.ALLOCATED_BYTES);
    return inferred > 0 ? Math.abs(gap) / inferred : 0;
  }

  private double sum(Quantity quantity) {
    return callerOfStack.values().stream().mapToDouble(caller -> quantity.in(caller.tally())).sum();
  }

  private List<Site> rankedSites(Gaps gaps, double unsettledShare) {
    List<Site> ranked = new ArrayList<>();
    sites.forEach(
        (key, site) -> {
          List<Caller> callers =
              site.callers().stream()
                  .filter(caller -> hasSamples(caller.tally()))
                  .sorted(rank(gaps, Caller::tally))
                  .toList();
          if (!callers.isEmpty()) {
            ranked.add(
                new Site(
                    key.frame(),
                    key.type(),
                    callers,
                    site.history(),
                    gaps,
                    !examinedMillis.isEmpty(),
                    unsettledShare));
          }
        });
    ranked.sort(rank(gaps, Site::tally));
    return List.copyOf(ranked);
  }

  private static boolean hasSamples(Tally tally) {
    return tally.estimates().values().stream().anyMatch(estimate -> estimate.samples() > 0);
  }

  private static <T> Comparator<T> rank(Gaps gaps, Function<T, Tally> tally) {
    return Comparator.<T>comparingDouble(t -> -gaps.filling().in(tally.apply(t)))
        .thenComparingDouble(t -> -Quantity.COPIED_BYTES.in(tally.apply(t)))
        .thenComparingDouble(t -> -Quantity.ALLOCATED_BYTES.in(tally.apply(t)));
  }
}
