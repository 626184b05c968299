package dev.tenure.recorder.sampling;

/**
 * A stack that is cheap to fill in, and is decoded later. Each is a clone, since JFR counts every
 * call of a Throwable's constructor among the application's exceptions.
 */
final class Trace extends Throwable implements Cloneable {
  @SuppressWarnings("StaticAssignmentOfThrowable")
  private static final Trace FIRST = new Trace();

  private Trace() {}

  static Throwable here() {
    try {
      return ((Trace) FIRST.clone()).fillInStackTrace();
    } catch (CloneNotSupportedException e) {
      throw new IllegalStateException(e);
    }
  }
}
