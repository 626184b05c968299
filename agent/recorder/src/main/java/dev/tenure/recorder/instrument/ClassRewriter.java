package dev.tenure.recorder.instrument;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Rewrites one class. It adds no member, and leaves out any method that a probe would harm. */
final class ClassRewriter extends ClassVisitor {
  private final IntSupplier siteNumbers;
  private final Map<String, Integer> sites = new HashMap<>();
  private final Map<String, String> skippedMethods = new TreeMap<>();
  private String className = "";
  private int probedSites;
  private int skippedSites;

  ClassRewriter(IntSupplier siteNumbers) {
    super(Opcodes.ASM9);
    this.siteNumbers = siteNumbers;
  }

  /**
   * Returns null if there is nothing to probe, and throws if ASM cannot read or write the class.
   */
  byte @Nullable [] rewrite(byte[] original) {
    ClassReader reader = new ClassReader(original);
    className = reader.getClassName();
    while (true) {
      int skippedBefore = skippedMethods.size();
      ClassWriter writer = new ClassWriter(reader, 0);
      cv = writer;
      probedSites = 0;
      skippedSites = 0;
      reader.accept(this, 0);
      try {
        if (skippedMethods.size() == skippedBefore) {
          return probedSites == 0 ? null : writer.toByteArray();
        }
      } catch (MethodTooLargeException e) {
        // ASM widens long jumps last of all, so a method may fit until now.
        skip(e.getMethodName(), e.getDescriptor(), ProbeInserter.TOO_LONG_FOR_CLASS_FILE);
        if (skippedMethods.size() == skippedBefore) {
          throw e;
        }
      }
    }
  }

  int probedSites() {
    return probedSites;
  }

  int skippedSites() {
    return skippedSites;
  }

  /** The reason for each, by name and descriptor. */
  Map<String, String> skippedMethods() {
    return skippedMethods;
  }

  @Override
  public MethodVisitor visitMethod(
      int access,
      String name,
      String descriptor,
      @Nullable String signature,
      String @Nullable [] exceptions) {
    MethodVisitor out = super.visitMethod(access, name, descriptor, signature, exceptions);
    if (AllocatingCalls.isProbedAtCallers(className, name, descriptor)) {
      return out;
    }
    boolean enabled = skippedMethods.isEmpty() || !skippedMethods.containsKey(name + descriptor);
    return new NewObjectTracker(new ProbeInserter(this, out, name, descriptor, enabled));
  }

  /** Allocations that a stack trace cannot tell apart are one site, and retire together. */
  int siteOf(String method, int line, String type) {
    String key = method + ':' + line + type;
    Integer site = sites.get(key);
    if (site == null) {
      site = siteNumbers.getAsInt();
      sites.put(key, site);
    }
    return site;
  }

  void skip(String method, String descriptor, String reason) {
    skippedMethods.put(method + descriptor, reason);
  }

  void count(int probed, int skipped) {
    probedSites += probed;
    skippedSites += skipped;
  }
}
