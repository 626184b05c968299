package dev.tenure.recorder.instrument;

import dev.tenure.recorder.bytecode.ClassRewriter;
import dev.tenure.recorder.hotspot.AllocationMeter;
import java.lang.instrument.ClassFileTransformer;
import java.security.ProtectionDomain;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the classes to rewrite. It runs under the JDK's and the application's loader locks, so it
 * takes no lock, does no I/O and, once warmed up, loads no class.
 */
final class Transformer implements ClassFileTransformer, IntSupplier {
  private static final String[] LEFT_ALONE = {
    "java/lang/TenureProbe",
    "dev/tenure/launcher/",
    // Reflective construction is probed at its callers.
    "jdk/internal/reflect/Generated",
    "sun/reflect/Generated",
    // The current thread changes in the middle of these.
    "java/lang/VirtualThread",
    "jdk/internal/vm/",
    // Mostly run on Tenure's behalf.
    "jdk/jfr/",
    "sun/instrument/",
    "sun/management/",
    "com/sun/management/",
    "java/lang/management/",
    // Their work is done before an agent starts.
    "jdk/internal/module/",
    "java/lang/module/",
    // They spin the classes of lambdas. Rewriting them would be a quarter of the start-up.
    "jdk/internal/classfile/",
    "jdk/internal/org/objectweb/asm/",
  };

  private final AtomicInteger nextSite = new AtomicInteger();
  private final AllocationMeter meter;
  private final RewriteLog log;

  Transformer(AllocationMeter meter, RewriteLog log) {
    this.meter = meter;
    this.log = log;
  }

  static boolean wants(@Nullable ClassLoader loader, String internalName) {
    for (String prefix : LEFT_ALONE) {
      if (internalName.startsWith(prefix)) {
        return false;
      }
    }
    return loader != Transformer.class.getClassLoader();
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] original) {
    if (!wants(loader, name == null ? "" : name)) {
      return null;
    }
    int state = TenureProbe.mute();
    try {
      long mark = meter.mark();
      byte[] rewritten = rewrite(name, original);
      // A muted thread is Tenure's own, and is charged as a whole.
      if (!TenureProbe.wasMuted(state)) {
        meter.chargeAgentSince(mark);
      }
      return rewritten;
    } finally {
      TenureProbe.unmute(state);
    }
  }

  private byte @Nullable [] rewrite(@Nullable String name, byte[] original) {
    // A loader may define a class without naming it.
    String className = name == null ? "(unnamed)" : name;
    try {
      ClassRewriter rewriter = new ClassRewriter(original, this);
      className = name == null ? rewriter.className() : name;
      // JDK 8 shows the classes of lambdas, whose objects are probed where they are captured.
      if (name == null && className.contains("$$Lambda$")) {
        return null;
      }
      byte[] rewritten = rewriter.rewrite();
      log.rewritten(className, rewriter);
      return rewritten;
    } catch (UnsupportedClassVersionError e) {
      log.tooNew(className, String.valueOf(e.getMessage()));
      return null;
    } catch (RuntimeException | VirtualMachineError | LinkageError e) {
      log.skipped(className, e.getMessage() == null ? e.getClass().getName() : e.getMessage());
      return null;
    }
  }

  /** Past the last number, sites share. That costs them precision, and biases nothing. */
  @Override
  public int getAsInt() {
    return nextSite.getAndIncrement() & (TenureProbe.SITES - 1);
  }
}
