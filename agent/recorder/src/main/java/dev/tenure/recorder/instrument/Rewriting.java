package dev.tenure.recorder.instrument;

import dev.tenure.recorder.hotspot.AllocationMeter;
import dev.tenure.recorder.hotspot.Flags;
import dev.tenure.recorder.hotspot.Threads;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Installs the transformer, and applies it to classes that are loaded already. Probes stay in a
 * class from one recording to the next, so each is rewritten once.
 */
public final class Rewriting {
  /** Under -Xcheck:jni, the JDK warns of its own local references for each class past about 30. */
  private static final int CHECKED_BATCH = 16;

  private final int maxBatch;
  private final Instrumentation instrumentation;
  private final RewriteLog log;
  private final Transformer transformer;

  /** Between recordings: the classes that have been through the transformer. */
  private Set<Class<?>> probed = weakSet();

  /** During a recording: those that have not. */
  private Set<Class<?>> unprobed = weakSet();

  private boolean started;
  private @Nullable Thread aside;

  public Rewriting(
      Instrumentation instrumentation,
      AllocationMeter meter,
      Flags flags,
      Consumer<String> warnings)
      throws ClassNotFoundException {
    this.instrumentation = instrumentation;
    maxBatch = flags.checksJni() ? CHECKED_BATCH : Integer.MAX_VALUE;
    log = new RewriteLog(warnings);
    WarmUp.run(new Transformer(meter, new RewriteLog(warnings)));
    transformer = new Transformer(meter, log);
  }

  private static Set<Class<?>> weakSet() {
    return Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));
  }

  public RewriteLog log() {
    return log;
  }

  /**
   * Before {@code main}: rewrites the classes loaded so far on another thread, until {@link #start}
   * or {@link #abandon}. That thread initialises no class, so it cannot deadlock with the caller.
   */
  public void startAside() {
    install();
    log.hold(true);
    List<Class<?>> classes = unprobedClasses();
    aside =
        Threads.daemon(
            "rewriter",
            () -> {
              TenureProbe.mute();
              rewrite(classes);
            });
    aside.start();
  }

  /** Undoes {@link #startAside}, if no recording came of it. */
  public void abandon() throws InterruptedException {
    start();
    stop();
    TenureProbe.setAllArmed(false);
  }

  /** Rewrites each class that is loaded from now on. */
  public void start() throws InterruptedException {
    if (aside != null) {
      aside.join();
      aside = null;
      log.hold(false);
    }
    install();
  }

  private synchronized void install() {
    if (!started) {
      started = true;
      log.restartNaming();
      instrumentation.addTransformer(transformer, true);
      unprobed = loadedExcept(probed);
      probed = weakSet();
    }
  }

  public synchronized void stop() {
    if (started) {
      started = false;
      probed = loadedExcept(unprobed);
      unprobed = weakSet();
      instrumentation.removeTransformer(transformer);
    }
  }

  /** The loaded classes that could be rewritten and have not been. */
  public synchronized List<Class<?>> unprobedClasses() {
    return new ArrayList<>(unprobed);
  }

  private Set<Class<?>> loadedExcept(Set<Class<?>> others) {
    Set<Class<?>> classes = weakSet();
    for (Class<?> type : instrumentation.getAllLoadedClasses()) {
      // A slash marks a lambda's class. Java 8 calls those modifiable, and then breaks them.
      if (instrumentation.isModifiableClass(type)
          && !others.contains(type)
          && type.getName().indexOf('/') < 0
          && Transformer.wants(type.getClassLoader(), type.getName().replace('.', '/'))) {
        classes.add(type);
      }
    }
    return classes;
  }

  /** Rewrites in one pause. One bad class fails a whole batch, so a failed batch is halved. */
  public synchronized void rewrite(List<Class<?>> classes) {
    if (!started || classes.isEmpty()) {
      return;
    } else if (classes.size() > maxBatch) {
      rewriteHalves(classes);
      return;
    }
    for (Class<?> type : classes) {
      unprobed.remove(type);
    }
    try {
      instrumentation.retransformClasses(classes.toArray(new Class<?>[0]));
    } catch (UnmodifiableClassException | RuntimeException | LinkageError | InternalError e) {
      if (classes.size() == 1) {
        log.skipped(classes.get(0).getName(), "the VM refused to redefine it: " + e);
      } else {
        rewriteHalves(classes);
      }
    }
  }

  private void rewriteHalves(List<Class<?>> classes) {
    rewrite(classes.subList(0, classes.size() / 2));
    rewrite(classes.subList(classes.size() / 2, classes.size()));
  }
}
