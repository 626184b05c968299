package dev.tenure.recorder.bytecode;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Rewrites one class. It adds no member, and leaves out any probe that would harm its method. */
public final class ClassRewriter {
  static final String TOO_LONG_FOR_JIT = "more probes would make the method too long for the JIT";
  static final String TOO_LONG_FOR_CLASS_FILE =
      "more probes would make the method too long for a class file";

  /** HotSpot never compiles a longer method. */
  private static final int HUGE_METHOD_BYTES = 8000;

  private final ClassFile file;
  private final IntSupplier siteNumbers;
  private final Map<String, Integer> sites = new HashMap<>();
  private final Map<String, String> skippedMethods = new LinkedHashMap<>();
  private int probedSites;
  private int skippedSites;

  /**
   * Throws UnsupportedClassVersionError for a class that is too new. This and {@link #rewrite}
   * throw a RuntimeException for any other that cannot be rewritten.
   */
  public ClassRewriter(byte[] original, IntSupplier siteNumbers) {
    file = new ClassFile(original);
    this.siteNumbers = siteNumbers;
  }

  /** With slashes. */
  public String className() {
    return file.text(file.className());
  }

  /** Every class that its code may have to resolve, with slashes. */
  public List<String> namedClasses() {
    return file.namedClasses();
  }

  /** Returns null if there is nothing to probe. */
  public byte @Nullable [] rewrite() {
    Constants constants = new Constants(file);
    Output out = new Output(0);
    int copied = file.poolEnd;
    int method = file.methodsPosition() + 2;
    for (int left = file.u2(method - 2); left > 0; left--, method = file.afterMember(method)) {
      int attribute = file.attribute(method + 6, "Code");
      int name = file.u2(method + 2);
      if (attribute == 0 || AllocatingCalls.isProbedAtCallers(file, name, file.u2(method + 4))) {
        continue;
      }
      Code code = new Code(file, attribute);
      Placement placement = SiteFinder.needsProbes(code) ? place(code, method) : null;
      if (placement != null && !placement.probes.isEmpty()) {
        out.copy(file.bytes, copied, attribute);
        new ProbeInserter(code, placement, constants, out).write(number(placement.probes, name));
        copied = file.afterAttribute(attribute);
      }
    }
    return probedSites == 0
        ? null
        : constants.join(file, out.copy(file.bytes, copied, file.bytes.length));
  }

  private Placement place(Code code, int method) {
    SiteFinder found = new SiteFinder(code);
    boolean compiled = code.length <= HUGE_METHOD_BYTES && !runsOnce(method);
    String reason = compiled ? TOO_LONG_FOR_JIT : TOO_LONG_FOR_CLASS_FILE;
    List<Probe> probes = found.probes;
    if (found.confused) {
      reason = "a loop moves an object that is not yet constructed";
      probes = new ArrayList<>();
    }
    Placement placement =
        Placement.within(compiled ? HUGE_METHOD_BYTES : Code.MAX_BYTES, code, probes);
    int leftOut = found.probes.size() - placement.probes.size();
    if (leftOut + found.lostSites > 0) {
      skippedMethods.put(
          file.text(file.u2(method + 2)),
          leftOut > 0 ? reason : "a new object is not left on the operand stack");
    }
    probedSites += placement.probes.size();
    skippedSites += leftOut + found.lostSites;
    return placement;
  }

  /** Besides initialisers, the tables of resource bundles and of the JDK's character sets. */
  private boolean runsOnce(int method) {
    int name = file.u2(method + 2);
    return file.is(name, "<clinit>")
        || (file.is(name, "getContents") && file.is(file.u2(method + 4), "()[[Ljava/lang/Object;"))
        || (file.is(name, "init") && file.startsWith(file.className(), "sun/nio/cs/"));
  }

  /** Allocations that a stack trace cannot tell apart are one site, and retire together. */
  private int[] number(List<Probe> probes, int method) {
    int[] numbers = new int[probes.size()];
    for (int i = 0; i < numbers.length; i++) {
      Probe probe = probes.get(i);
      String key =
          String.valueOf(
              new char[] {
                (char) method, (char) probe.line, (char) (probe.type >> 16), (char) probe.type
              });
      Integer site = sites.get(key);
      if (site == null) {
        site = siteNumbers.getAsInt();
        sites.put(key, site);
      }
      numbers[i] = site;
    }
    return numbers;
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
}
