package dev.tenure.analysis;

import dev.tenure.format.Frame;
import dev.tenure.format.Interval;
import dev.tenure.format.Stack;
import java.util.List;
import java.util.Optional;

/**
 * Which stretch of a recording to sum, and whose code to blame.
 *
 * @param apps the user's own packages or classes, blamed in preference to any library they call
 */
public record Scope(long fromMillis, long toMillis, List<String> apps) {
  public static final Scope WHOLE = new Scope(0, Long.MAX_VALUE, List.of());

  private static final Frame NO_FRAME = new Frame("(unknown)", "(unknown)", 0);

  /** An interval cannot be split, so its middle decides which side of a limit it is on. */
  static long middleOf(Interval interval) {
    return interval.startMillis + (interval.endMillis() - interval.startMillis) / 2;
  }

  /** The innermost frame in an app, or else outside the JDK, or else of all. */
  Frame blame(Stack stack) {
    List<Frame> frames = stack.frames;
    Frame usual = frames.isEmpty() ? NO_FRAME : frames.get(Frame.siteIn(frames));
    return apps.isEmpty() ? usual : frames.stream().filter(this::inApp).findFirst().orElse(usual);
  }

  /** The first app that no site is blamed on, which is most likely a slip of the keyboard. */
  Optional<String> unusedApp(List<Stack> stacks) {
    return apps.stream()
        .filter(app -> stacks.stream().flatMap(s -> s.frames.stream()).noneMatch(f -> isIn(f, app)))
        .findFirst();
  }

  private boolean inApp(Frame frame) {
    return apps.stream().anyMatch(app -> isIn(frame, app));
  }

  private static boolean isIn(Frame frame, String app) {
    String name = frame.className;
    return name.regionMatches(true, 0, app, 0, app.length())
        && (name.length() == app.length() || ".$".indexOf(name.charAt(app.length())) >= 0);
  }
}
