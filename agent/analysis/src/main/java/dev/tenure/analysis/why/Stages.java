package dev.tenure.analysis.why;

/** Hears how far the reading of a dump has got. */
public interface Stages {
  /** {@code share} is of the stage's work, or zero where that cannot be told. */
  void reached(String stage, double share);
}
