package dev.tenure.recorder.hotspot.jna;

/** Stands in for java.util.logging.Level. */
public enum Level {
  FINER,
  FINE,
  INFO,
  WARNING,
  SEVERE
}
