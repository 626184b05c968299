package dev.tenure.recorder.hotspot;

/** Tells which objects hold no references. Reflection could too, but loads the fields' classes. */
public final class Leaves {
  private final Handles handles;
  private final VmStructs vm;
  private final long klassOffset;
  private final long oopMapSizeOffset;

  public Leaves(Handles handles) {
    this.handles = handles;
    vm = new VmStructs(handles, "java_lang_Class", "InstanceKlass");
    klassOffset = vm.intAt(vm.of("java_lang_Class._klass_offset"));
    oopMapSizeOffset = vm.of("InstanceKlass._nonstatic_oop_map_size");
    if (!isLeaf(Long.class) || isLeaf(String.class)) {
      throw new UnsupportedOperationException("this VM's classes are not laid out as HotSpot's");
    }
  }

  /** For any thread. */
  public boolean isLeaf(Class<?> type) {
    return type.isArray()
        ? type.getComponentType().isPrimitive()
        : vm.intAt(handles.word(type, klassOffset) + oopMapSizeOffset) == 0;
  }
}
