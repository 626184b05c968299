package dev.tenure.recorder.bytecode;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Rewrites one class. It adds no member, and leaves out any probe that would harm its method. */
public final class ClassRewriter extends ClassVisitor {
  static final String TOO_LONG_FOR_JIT = "more probes would make the method too long for the JIT";
  static final String TOO_LONG_FOR_CLASS_FILE =
      "more probes would make the method too long for a class file";

  private static final int JAVA_0 = 44;

  private final ClassReader reader;
  private final String className;
  private final BitSet allocatingMethods;
  private final IntSupplier siteNumbers;
  private final Map<String, Integer> sites = new HashMap<>();
  private final Map<String, String> skippedMethods = new LinkedHashMap<>();

  /** By name and descriptor. */
  private final Map<String, MethodPlan> plans = new HashMap<>();

  private int visitedMethods;
  private int probedSites;
  private int skippedSites;
  private boolean probedAlready;

  /**
   * Throws UnsupportedClassVersionError for a class that is too new. This and {@link #rewrite}
   * throw a RuntimeException for any other that cannot be rewritten.
   */
  public ClassRewriter(byte[] original, IntSupplier siteNumbers) {
    super(Opcodes.ASM9);
    int version = (original[6] & 0xFF) << 8 | (original[7] & 0xFF);
    if (version > Opcodes.V28) {
      throw new UnsupportedClassVersionError(
          "this Tenure is too old for classes of Java " + (version - JAVA_0));
    }
    reader = new ClassReader(original);
    className = reader.getClassName();
    allocatingMethods = new Prescan(reader, original).allocatingMethods();
    this.siteNumbers = siteNumbers;
  }

  /** With slashes. */
  public String className() {
    return className;
  }

  /** Every class that its code may have to resolve, with slashes. */
  public List<String> namedClasses() {
    List<String> names = new ArrayList<>();
    char[] buffer = new char[reader.getMaxStringLength()];
    for (int index = 1; index < reader.getItemCount(); index++) {
      int offset = reader.getItem(index);
      if (offset > 0 && reader.readByte(offset - 1) == Prescan.CLASS_CONSTANT) {
        names.add(reader.readUTF8(offset, buffer));
      }
    }
    return names;
  }

  /** Returns null if there is nothing to probe. */
  public byte @Nullable [] rewrite() {
    while (!allocatingMethods.isEmpty()) {
      ClassWriter writer = new ClassWriter(reader, 0);
      cv = writer;
      visitedMethods = 0;
      probedSites = 0;
      skippedSites = 0;
      skippedMethods.clear();
      reader.accept(this, 0);
      if (probedAlready) {
        probedSites = 0;
        skippedSites = 0;
        skippedMethods.clear();
        return null;
      }
      try {
        if (isSettled()) {
          return probedSites == 0 ? null : writer.toByteArray();
        }
      } catch (MethodTooLargeException e) {
        // ASM widens long jumps last of all, so a method may fit until now.
        MethodPlan plan = planOf(e.getMethodName(), e.getDescriptor());
        if (plan.probes == 0) {
          throw e;
        }
        plan.limitTo(plan.probes / 2, TOO_LONG_FOR_CLASS_FILE);
      } catch (ClassTooLargeException e) {
        throw new IllegalStateException("its constant pool is full", e);
      }
    }
    return null;
  }

  private boolean isSettled() {
    boolean settled = true;
    for (MethodPlan plan : plans.values()) {
      settled &= !plan.changed;
      plan.changed = false;
    }
    return settled;
  }

  public int probedSites() {
    return probedSites;
  }

  public int skippedSites() {
    return skippedSites;
  }

  /** Why sites were skipped, by the name of their method. */
  public Map<String, String> skippedMethods() {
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
    return !allocatingMethods.get(visitedMethods++)
            || AllocatingCalls.isProbedAtCallers(className, name, descriptor)
        ? out
        : new NewObjectTracker(
            new ProbeInserter(
                this, out, name, planOf(name, descriptor), runsOnce(name, descriptor)));
  }

  private MethodPlan planOf(String method, String descriptor) {
    String key = method.concat(descriptor);
    MethodPlan plan = plans.get(key);
    if (plan == null) {
      plan = new MethodPlan();
      plans.put(key, plan);
    }
    return plan;
  }

  /** Besides initialisers, the tables of resource bundles and of the JDK's character sets. */
  private boolean runsOnce(String method, String descriptor) {
    return method.equals("<clinit>")
        || (method.equals("getContents") && descriptor.equals("()[[Ljava/lang/Object;"))
        || (method.equals("init") && className.startsWith("sun/nio/cs/"));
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

  /** As when another agent redefines a class with bytes that it took from Tenure's output. */
  void foundProbe() {
    probedAlready = true;
  }

  void count(String method, int probed, int skipped, String whySkipped) {
    probedSites += probed;
    skippedSites += skipped;
    if (skipped > 0) {
      skippedMethods.put(method, whySkipped);
    }
  }
}
