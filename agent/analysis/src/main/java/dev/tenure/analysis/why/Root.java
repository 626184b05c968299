package dev.tenure.analysis.why;

/**
 * Where a path begins.
 *
 * @param place the field, frame or class; empty where the dump does not say
 */
public record Root(Kind kind, String place) {
  /** What keeps an object alive with no other object's help. */
  public enum Kind {
    STATIC_FIELD("static field"),
    THREAD("thread"),
    LOCAL_VARIABLE("local variable"),
    JNI_REFERENCE("JNI reference"),
    MONITOR("monitor"),
    CLASS_LOADER("class loader"),
    JVM("the JVM");

    public final String words;

    Kind(String words) {
      this.words = words;
    }
  }
}
