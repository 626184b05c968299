package dev.tenure.recorder.gc;

/** The running count and time of one kind of pause, since the VM started. */
interface PauseClock {
  long UNKNOWN = -1;

  /** Any thread may ask. It allocates nothing. */
  long count();

  long nanos();

  /** The length of one pause, counted from 1, or {@link #UNKNOWN} if it is no longer to be had. */
  long nanosOf(long number);

  /** For a clock that has to watch. The recorder thread calls it every few milliseconds. */
  default void poll() {}
}
