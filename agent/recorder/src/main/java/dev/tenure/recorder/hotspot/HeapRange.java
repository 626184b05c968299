package dev.tenure.recorder.hotspot;

import com.sun.jna.NativeLibrary;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** The addresses reserved for the heap, from the table that HotSpot exports for debuggers. */
public final class HeapRange {
  public final long start;
  public final long end;

  private HeapRange(long start, long end) {
    this.start = start;
    this.end = end;
  }

  /** Takes {@link Handles} as proof that JNA is loaded. */
  public static HeapRange read(Handles unused) {
    Map<String, Long> fields = fieldsOf("Universe", "CollectedHeap", "MemRegion");
    long heap = Jni.MEMORY.getLong(find(fields, "Universe._collectedHeap"));
    long reserved = heap + find(fields, "CollectedHeap._reserved");
    long start = Jni.MEMORY.getLong(reserved + find(fields, "MemRegion._start"));
    long words = Jni.MEMORY.getLong(reserved + find(fields, "MemRegion._word_size"));
    return new HeapRange(start, start + words * Long.BYTES);
  }

  /** The address of each static field of some C++ types, and the offset of each other field. */
  private static Map<String, Long> fieldsOf(String... types) {
    long stride = symbol("gHotSpotVMStructEntryArrayStride");
    long typeName = symbol("gHotSpotVMStructEntryTypeNameOffset");
    long fieldName = symbol("gHotSpotVMStructEntryFieldNameOffset");
    long isStatic = symbol("gHotSpotVMStructEntryIsStaticOffset");
    long offset = symbol("gHotSpotVMStructEntryOffsetOffset");
    long address = symbol("gHotSpotVMStructEntryAddressOffset");
    Map<String, Long> fields = new HashMap<>();
    for (long entry = symbol("gHotSpotVMStructs");
        Jni.MEMORY.getLong(entry + typeName) != 0;
        entry += stride) {
      String type = text(entry + typeName);
      if (Arrays.asList(types).contains(type)) {
        long value = entry + (Jni.MEMORY.getInt(entry + isStatic) != 0 ? address : offset);
        fields.put(type + "." + text(entry + fieldName), Jni.MEMORY.getLong(value));
      }
    }
    return fields;
  }

  private static long find(Map<String, Long> fields, String name) {
    Long value = fields.get(name);
    if (value == null) {
      throw new UnsupportedOperationException("this VM does not describe " + name);
    }
    return value;
  }

  private static long symbol(String name) {
    try (NativeLibrary process = NativeLibrary.getProcess()) {
      return process.getGlobalVariableAddress(name).getLong(0);
    }
  }

  private static String text(long pointer) {
    return Jni.MEMORY.getString(Jni.MEMORY.getLong(pointer), "US-ASCII");
  }
}
