package dev.tenure.cli.live;

import dev.tenure.analysis.Profile;
import dev.tenure.analysis.ProfileBuilder;
import dev.tenure.analysis.Scope;
import dev.tenure.format.Header;
import dev.tenure.format.Interval;
import dev.tenure.format.Note;
import dev.tenure.format.RecordingVisitor;
import dev.tenure.format.Stack;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The last few intervals of a recording. One thread may read it while another adds. */
final class Window implements RecordingVisitor {
  private final int length;
  private final Runnable onInterval;
  private final List<Stack> stacks = new ArrayList<>();
  private final List<Note> notes = new ArrayList<>();
  private final Deque<Interval> intervals = new ArrayDeque<>();
  private @Nullable Header header;
  private @Nullable Profile profile;

  Window(int length, Runnable onInterval) {
    this.length = length;
    this.onInterval = onInterval;
  }

  @Override
  public synchronized void header(Header header) {
    this.header = header;
    stacks.clear();
    notes.clear();
    intervals.clear();
  }

  @Override
  public synchronized void stack(Stack stack) {
    stacks.add(stack);
  }

  @Override
  public synchronized void note(Note note) {
    notes.add(note);
  }

  @Override
  public synchronized void interval(Interval interval) {
    if (interval.endMillis() > interval.startMillis) {
      intervals.add(interval);
      if (intervals.size() > length) {
        intervals.remove();
      }
      profile = null;
      onInterval.run();
    }
  }

  /** Empty before the first interval. */
  synchronized Optional<Profile> profile() {
    if (profile == null && header != null && !intervals.isEmpty()) {
      ProfileBuilder builder = new ProfileBuilder(Scope.WHOLE);
      builder.header(header);
      // Only those in use, or each interval would cost as much as all the stacks so far.
      intervals.stream()
          .flatMap(interval -> interval.tallies().keySet().stream())
          .sorted()
          .distinct()
          .forEach(id -> builder.stack(stacks.get(id)));
      notes.forEach(builder::note);
      intervals.forEach(builder::interval);
      profile = builder.build("the recording");
    }
    return Optional.ofNullable(profile);
  }
}
