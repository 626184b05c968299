package dev.tenure.recorder.sampling;

/**
 * A stack that is cheap to fill in, and is decoded later. Each is a clone, since JFR counts every
 * call of a Throwable's constructor among the application's exceptions.
 */
final class Trace extends Throwable implements Cloneable {
  @SuppressWarnings("StaticAssignmentOfThrowable")
  private static final Trace FIRST = new Trace();

  private Trace() {}

  /**
   * Keeps the first one empty. With no heap the VM gives up on a stack in silence, and a clone
   * would be left with the first one's depth and no frames.
   */
  @Override
  public synchronized Throwable fillInStackTrace() {
    return this;
  }

  private Throwable filled() {
    return super.fillInStackTrace();
  }

  static Throwable here() {
    try {
      return ((Trace) FIRST.clone()).filled();
    } catch (CloneNotSupportedException e) {
      throw new IllegalStateException(e);
    }
  }
}
