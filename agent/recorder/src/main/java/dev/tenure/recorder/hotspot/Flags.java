package dev.tenure.recorder.hotspot;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** The numeric VM flags that shape the heap, as the VM's ergonomics left them. */
public final class Flags {
  private static final String[] NAMES = {
    "InitialHeapSize",
    "MaxHeapSize",
    "NewSize",
    "MaxNewSize",
    "SurvivorRatio",
    "TargetSurvivorRatio",
    "MaxTenuringThreshold",
    "PretenureSizeThreshold",
    "G1HeapRegionSize",
    "ParallelGCThreads",
    "MaxMetaspaceSize",
    "CompressedClassSpaceSize"
  };

  private final Map<String, Long> values = new LinkedHashMap<>();

  private boolean checksJni;
  private boolean tiered;

  /** Has none without jdk.management. */
  public Flags() {
    if (!Management.HAS_EXTENSIONS) {
      return;
    }
    HotSpotDiagnosticMXBean bean =
        ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
    checksJni = Boolean.parseBoolean(bean.getVMOption("CheckJNICalls").getValue());
    tiered =
        Boolean.parseBoolean(bean.getVMOption("TieredCompilation").getValue())
            && (Internals.JDK < 17
                || !bean.getVMOption("CompilationMode").getValue().startsWith("high"));
    for (String name : NAMES) {
      try {
        values.put(name, Long.parseLong(bean.getVMOption(name).getValue()));
      } catch (IllegalArgumentException absentOrUnlimited) {
        // Left out. HotSpot writes "no limit" as 2^64 - 1.
      }
    }
  }

  /** Any other numeric flag that every HotSpot has. */
  public static long number(String name) {
    return Long.parseLong(
        ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
            .getVMOption(name)
            .getValue());
  }

  /** Whether the JVM runs with -Xcheck:jni. */
  public boolean checksJni() {
    return checksJni;
  }

  /** Whether there is a quick compiler beside the optimising one. */
  boolean isTiered() {
    return tiered;
  }

  /** Whether a few hundred kilobytes of Tenure's could change how the heap is collected. */
  public static boolean isTinyHeap() {
    return Runtime.getRuntime().maxMemory() < 24 << 20;
  }

  /** Zero for a flag that is absent. */
  public long get(String name) {
    return values.getOrDefault(name, 0L);
  }

  public Map<String, Long> all() {
    return Collections.unmodifiableMap(values);
  }
}
