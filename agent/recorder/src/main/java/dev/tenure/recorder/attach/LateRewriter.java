package dev.tenure.recorder.attach;

import static java.util.stream.Collectors.toList;

import dev.tenure.recorder.hotspot.Internals;
import dev.tenure.recorder.instrument.Rewriting;
import dev.tenure.recorder.jfr.Jfr;
import dev.tenure.recorder.jfr.JfrSample;
import java.lang.instrument.Instrumentation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * After each burst of JFR's samples, rewrites the classes that they point at. HotSpot never again
 * compiles a call that is under way when its class is redefined, so a class waits while one of its
 * loops is running. One thread uses this at a time.
 */
public final class LateRewriter implements Jfr.FollowUp {
  /** Each batch is one pause, of a few milliseconds a class. */
  private static final int BATCH = 20;

  private static final int MAX_NEIGHBOURS = 300;
  private static final int MAX_GUESSES = 1000;
  private static final int LOOKS = 10;
  private static final long GAP_MILLIS = 15;

  /** How many looks may find nothing free to rewrite before the rest is left for the next burst. */
  private static final int PATIENCE = 12;

  private static final boolean LOSES_PARAMETER_NAMES = Internals.JDK < 19;

  private final Instrumentation instrumentation;
  private final Rewriting rewriting;
  private final List<String> includes;
  private final Set<String> reported = new HashSet<>();
  private int neighboursLeft = MAX_NEIGHBOURS;
  private boolean first = true;

  public LateRewriter(Instrumentation instrumentation, Rewriting rewriting, List<String> includes) {
    this.instrumentation = instrumentation;
    this.rewriting = rewriting;
    this.includes = includes;
  }

  @Override
  public void after(List<JfrSample> samples) throws InterruptedException {
    List<Class<?>> unprobed = rewriting.unprobedClasses();
    markUnprobed(samples, unprobed);
    ClassChoice choice = new ClassChoice(samples, includes);
    List<Class<?>> waiting = new ArrayList<>();
    if (samples.isEmpty() && first) {
      waiting.addAll(guess(choice, unprobed));
    } else {
      waiting.addAll(choice.neighbours(unprobed, neighboursLeft));
      neighboursLeft -= waiting.size();
    }
    first = false;
    waiting.addAll(0, unprobed.stream().filter(choice::isNeeded).collect(toList()));
    Map<Class<?>, ClassFacts> facts = new HashMap<>();
    if (LOSES_PARAMETER_NAMES) {
      // With no file to restore the names from, a class is left to JFR.
      for (Class<?> type : new ArrayList<>(waiting)) {
        if (!facts.computeIfAbsent(type, ClassFacts::new).isKnown()) {
          waiting.remove(type);
          if (choice.isNeeded(type)) {
            leave(type, "it has no class file, and this JDK would lose its parameter names");
          }
        }
      }
    }
    if (!waiting.isEmpty()) {
      rewriteWhenFree(waiting, facts, new RunningMethods(samples));
    }
    waiting.stream()
        .filter(choice::isNeeded)
        .forEach(
            type -> leave(type, "one of its loops was running, and would have stayed interpreted"));
  }

  /** Before JDK 16, or in an idle program, there are no samples to choose by. */
  private List<Class<?>> guess(ClassChoice choice, List<Class<?>> unprobed)
      throws InterruptedException {
    choice.suspect(new RunningMethods(Collections.emptyList()).watch(LOOKS, GAP_MILLIS));
    List<Class<?>> others = choice.others(unprobed);
    if (others.size() <= MAX_GUESSES) {
      return others;
    }
    rewriting
        .log()
        .skipped(
            others.size() - MAX_GUESSES,
            "loaded before the attach and not seen at work. --include adds a package");
    return others.subList(0, MAX_GUESSES);
  }

  private static void markUnprobed(List<JfrSample> samples, List<Class<?>> unprobed) {
    Set<String> names = new HashSet<>();
    unprobed.forEach(type -> names.add(type.getName()));
    for (JfrSample sample : samples) {
      sample.beforeRewriting =
          !sample.frames.isEmpty() && names.contains(sample.frames.get(0).className);
    }
  }

  private void rewriteWhenFree(
      List<Class<?>> waiting, Map<Class<?>, ClassFacts> facts, RunningMethods methods)
      throws InterruptedException {
    for (int idle = 0; idle < PATIENCE && !waiting.isEmpty(); ) {
      Thread.sleep(GAP_MILLIS);
      Map<String, Set<String>> running = methods.look();
      List<Class<?>> batch = new ArrayList<>();
      for (Class<?> type : waiting) {
        Set<String> own = running.getOrDefault(type.getName(), Collections.emptySet());
        if (batch.size() < BATCH
            && own.stream()
                .noneMatch(
                    method -> facts.computeIfAbsent(type, ClassFacts::new).mayLoopIn(method))) {
          batch.add(type);
        }
      }
      rewrite(batch, new ParameterRestorer(new HashMap<>(facts)));
      waiting.removeAll(new HashSet<>(batch));
      idle += batch.isEmpty() ? 1 : 0;
    }
  }

  private void rewrite(List<Class<?>> batch, ParameterRestorer restorer) {
    if (LOSES_PARAMETER_NAMES) {
      instrumentation.addTransformer(restorer, true);
    }
    try {
      rewriting.rewrite(batch);
    } finally {
      instrumentation.removeTransformer(restorer);
    }
  }

  private void leave(Class<?> type, String reason) {
    if (reported.add(type.getName())) {
      rewriting.log().skipped(type.getName(), reason);
    }
  }
}
