package dev.tenure.recorder.attach;

import dev.tenure.format.Frame;
import dev.tenure.recorder.jfr.JfrSample;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The methods that have not been seen to return: those that stay at the bottom of a thread's stack.
 */
final class RunningMethods {
  /** Each look stops the VM for as long as it takes to walk this many stacks. */
  private static final int THREADS_PER_PAUSE = 50;

  /** Fewer of JFR's samples than this do not show that a thread stayed anywhere. */
  private static final int MIN_SAMPLES = 5;

  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();

  // By thread, outermost first, without line numbers.
  private Map<Long, List<Frame>> lastStacks = new HashMap<>();
  private final Map<Long, List<Frame>> sampledBottoms = new HashMap<>();

  /** JFR's samples are the only view of virtual threads. */
  RunningMethods(List<JfrSample> samples) {
    Map<Long, Integer> counts = new HashMap<>();
    for (JfrSample sample : samples) {
      List<Frame> stack = new ArrayList<>();
      sample.frames.forEach(frame -> stack.add(new Frame(frame.className, frame.method, 0)));
      Collections.reverse(stack);
      if (!sample.truncated) {
        sampledBottoms.merge(sample.threadId, stack, RunningMethods::commonBottom);
        counts.merge(sample.threadId, 1, Integer::sum);
      }
    }
    sampledBottoms.keySet().removeIf(thread -> counts.getOrDefault(thread, 0) < MIN_SAMPLES);
    lastStacks = stacks();
    sampledBottoms.keySet().removeAll(lastStacks.keySet());
  }

  /** The names of the methods that were running at the last look and still are, by class. */
  Map<String, Set<String>> look() {
    Map<Long, List<Frame>> stacks = stacks();
    List<List<Frame>> bottoms = new ArrayList<>(sampledBottoms.values());
    stacks.forEach(
        (thread, stack) ->
            bottoms.add(commonBottom(stack, lastStacks.getOrDefault(thread, stack))));
    lastStacks = stacks;
    Map<String, Set<String>> running = new HashMap<>();
    for (List<Frame> bottom : bottoms) {
      bottom.forEach(
          frame ->
              running.computeIfAbsent(frame.className, name -> new HashSet<>()).add(frame.method));
    }
    return running;
  }

  /** Every method that is on a stack at one of several looks. */
  Set<Frame> watch(int looks, long gapMillis) throws InterruptedException {
    Set<Frame> seen = new HashSet<>();
    for (int i = 0; i < looks; i++) {
      Thread.sleep(gapMillis);
      stacks().values().forEach(seen::addAll);
    }
    return seen;
  }

  private Map<Long, List<Frame>> stacks() {
    Map<Long, List<Frame>> stacks = new HashMap<>();
    long[] ids = threads.getAllThreadIds();
    for (int from = 0; from < ids.length; from += THREADS_PER_PAUSE) {
      long[] some = Arrays.copyOfRange(ids, from, Math.min(ids.length, from + THREADS_PER_PAUSE));
      for (ThreadInfo thread : threads.getThreadInfo(some, Integer.MAX_VALUE)) {
        if (thread != null) {
          List<Frame> stack = new ArrayList<>();
          for (StackTraceElement frame : thread.getStackTrace()) {
            stack.add(new Frame(frame.getClassName(), frame.getMethodName(), 0));
          }
          Collections.reverse(stack);
          stacks.put(thread.getThreadId(), stack);
        }
      }
    }
    return stacks;
  }

  private static List<Frame> commonBottom(List<Frame> one, List<Frame> other) {
    int depth = 0;
    while (depth < Math.min(one.size(), other.size()) && one.get(depth).equals(other.get(depth))) {
      depth++;
    }
    return one.subList(0, depth);
  }
}
