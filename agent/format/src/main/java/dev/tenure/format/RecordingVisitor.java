package dev.tenure.format;

/** Receives a recording's records in order. A stack comes before any tally that refers to it. */
public interface RecordingVisitor {
  default void header(Header header) {}

  default void stack(Stack stack) {}

  default void layout(TypeLayout layout) {}

  default void collection(GcEvent event) {}

  default void interval(Interval interval) {}

  default void note(Note note) {}

  /** The recorder finished. A recording that was cut off, or is still being written, has no end. */
  default void end() {}
}
