package dev.tenure.recorder.instrument;

import dev.tenure.recorder.hotspot.AllocationMeter;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.util.ArrayList;
import java.util.List;

/** Installs the transformer, and applies it to classes that are loaded already. */
public final class Rewriting {
  private final Instrumentation instrumentation;
  private final RewriteLog log = new RewriteLog();
  private final Transformer transformer;

  public Rewriting(Instrumentation instrumentation, AllocationMeter meter)
      throws ClassNotFoundException {
    this.instrumentation = instrumentation;
    WarmUp.run(meter);
    transformer = new Transformer(meter, log);
  }

  public RewriteLog log() {
    return log;
  }

  /** Rewrites each class that is loaded from now on. */
  public void start() {
    instrumentation.addTransformer(transformer, true);
  }

  public void stop() {
    instrumentation.removeTransformer(transformer);
  }

  /** The loaded classes that can be rewritten. */
  public List<Class<?>> loadedClasses() {
    List<Class<?>> classes = new ArrayList<>();
    for (Class<?> type : instrumentation.getAllLoadedClasses()) {
      // A slash marks a lambda's class. Java 8 calls those modifiable, and then breaks them.
      if (instrumentation.isModifiableClass(type)
          && type.getName().indexOf('/') < 0
          && Transformer.wants(type.getClassLoader(), type.getName().replace('.', '/'))) {
        classes.add(type);
      }
    }
    return classes;
  }

  /** Rewrites in one pause. One bad class fails a whole batch, so a failed batch is halved. */
  public void rewrite(List<Class<?>> classes) {
    try {
      instrumentation.retransformClasses(classes.toArray(new Class<?>[0]));
    } catch (UnmodifiableClassException | RuntimeException | LinkageError | InternalError e) {
      if (classes.size() == 1) {
        log.skipped(classes.get(0).getName(), "the VM refused to redefine it: " + e);
      } else if (!classes.isEmpty()) {
        rewrite(classes.subList(0, classes.size() / 2));
        rewrite(classes.subList(classes.size() / 2, classes.size()));
      }
    }
  }
}
