package dev.tenure.recorder.instrument;

import dev.tenure.format.Counter;
import dev.tenure.format.Note;
import dev.tenure.recorder.bytecode.ClassRewriter;
import dev.tenure.recorder.output.Journal;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What was and was not rewritten. Any thread adds without a lock, and the recorder thread takes.
 */
public final class RewriteLog {
  /** A JDK newer than Tenure fails every class, and a few names say as much as all of them. */
  private static final int MAX_NAMED = 50;

  private final AtomicInteger classesRewritten = new AtomicInteger();
  private final AtomicInteger classesSkipped = new AtomicInteger();
  private final AtomicInteger sitesProbed = new AtomicInteger();
  private final AtomicInteger sitesSkipped = new AtomicInteger();
  private final AtomicInteger named = new AtomicInteger();
  private final Queue<String[]> reasons = new ConcurrentLinkedQueue<>();

  private final Consumer<String> warnings;
  private volatile @Nullable String whyTooNew;
  private boolean warned;
  private boolean held;

  RewriteLog(Consumer<String> warnings) {
    this.warnings = warnings;
  }

  void rewritten(String className, ClassRewriter rewriter) {
    classesRewritten.addAndGet(rewriter.probedSites() > 0 ? 1 : 0);
    sitesProbed.addAndGet(rewriter.probedSites());
    sitesSkipped.addAndGet(rewriter.skippedSites());
    for (Map.Entry<String, String> method : rewriter.skippedMethods().entrySet()) {
      name(className + "." + method.getKey(), method.getValue());
    }
  }

  public void skipped(String className, String reason) {
    classesSkipped.incrementAndGet();
    name(className, reason);
  }

  public void skipped(int classes, String reason) {
    classesSkipped.addAndGet(classes);
    reasons.add(new String[] {classes + " classes", reason});
  }

  void tooNew(String className, String reason) {
    whyTooNew = reason;
    skipped(className, reason);
  }

  /** While it is held it keeps its content, for a recording that has yet to begin. */
  void hold(boolean on) {
    held = on;
  }

  void restartNaming() {
    named.set(0);
  }

  private void name(String subject, String reason) {
    if (named.get() < MAX_NAMED) {
      named.incrementAndGet();
      reasons.add(new String[] {subject.replace('/', '.'), reason});
    }
  }

  public void drainTo(Journal journal) {
    if (held) {
      return;
    }
    if (whyTooNew != null && !warned) {
      warned = true;
      warnings.accept(whyTooNew + ", so they get no probes");
    }
    journal.add(Counter.CLASSES_REWRITTEN, classesRewritten.getAndSet(0));
    journal.add(Counter.CLASSES_SKIPPED, classesSkipped.getAndSet(0));
    journal.add(Counter.SITES_PROBED, sitesProbed.getAndSet(0));
    journal.add(Counter.SITES_SKIPPED, sitesSkipped.getAndSet(0));
    for (String[] reason = reasons.poll(); reason != null; reason = reasons.poll()) {
      journal.note(Note.Kind.SKIPPED, reason[0], reason[1]);
    }
  }
}
