package dev.tenure.recorder.hotspot;

import com.sun.jna.NativeLibrary;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Reads the VM's own C++ objects, by the table that HotSpot exports for debuggers. */
public final class VmStructs {
  /** The address of each static field, and the offset of each other field. */
  private final Map<String, Long> fields = new HashMap<>();

  /** Looks up the fields of some C++ types. Takes {@link Handles} as proof that JNA is loaded. */
  public VmStructs(Handles unused, String... types) {
    long stride = symbol("gHotSpotVMStructEntryArrayStride");
    long typeName = symbol("gHotSpotVMStructEntryTypeNameOffset");
    long fieldName = symbol("gHotSpotVMStructEntryFieldNameOffset");
    long isStatic = symbol("gHotSpotVMStructEntryIsStaticOffset");
    long offset = symbol("gHotSpotVMStructEntryOffsetOffset");
    long address = symbol("gHotSpotVMStructEntryAddressOffset");
    for (long entry = symbol("gHotSpotVMStructs"); longAt(entry + typeName) != 0; entry += stride) {
      String type = text(entry + typeName);
      if (Arrays.asList(types).contains(type)) {
        long value = entry + (intAt(entry + isStatic) != 0 ? address : offset);
        fields.put(type + "." + text(entry + fieldName), longAt(value));
      }
    }
  }

  /** The address of a static field, or the offset of any other, named as in {@code Type._field}. */
  public long of(String field) {
    Long value = fields.get(field);
    if (value == null) {
      throw new UnsupportedOperationException("this VM does not describe " + field);
    }
    return value;
  }

  /** The address of the CollectedHeap. {@code Universe} must be among the types. */
  public long heap() {
    return longAt(of("Universe._collectedHeap"));
  }

  public long longAt(long address) {
    return Jni.MEMORY.getLong(address);
  }

  public int intAt(long address) {
    return Jni.MEMORY.getInt(address);
  }

  private static long symbol(String name) {
    try (NativeLibrary process = NativeLibrary.getProcess()) {
      return process.getGlobalVariableAddress(name).getLong(0);
    }
  }

  private String text(long pointer) {
    return Jni.MEMORY.getString(longAt(pointer), "US-ASCII");
  }
}
