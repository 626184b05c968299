package dev.tenure.it.portable.loading;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import org.jspecify.annotations.Nullable;

/**
 * An agent that adds to the version of each class that the application loads. Between two that
 * cancel out, another agent sees what it would on a JDK of the future.
 */
public final class Redater implements ClassFileTransformer {
  private static final int MAJOR_VERSION = 7;

  private final int versions;

  private Redater(int versions) {
    this.versions = versions;
  }

  public static void premain(String versions, Instrumentation instrumentation) {
    instrumentation.addTransformer(new Redater(Integer.parseInt(versions)), true);
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    if (!(loader instanceof Definer)) {
      return null;
    }
    byte[] changed = bytes.clone();
    changed[MAJOR_VERSION] = (byte) (bytes[MAJOR_VERSION] + versions);
    return changed;
  }
}
