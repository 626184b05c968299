package dev.tenure.recorder.hotspot.jna;

/**
 * Stands in for java.util.logging.Logger, whose first use would fix the LogManager before the
 * application has chosen its own. What matters of a failure to load is in the exception.
 */
public final class Logger {
  private static final Logger SILENT = new Logger();

  private Logger() {}

  public static Logger getLogger(String name) {
    return SILENT;
  }

  public boolean isLoggable(Level level) {
    return false;
  }

  public void log(Level level, String message) {}

  public void log(Level level, String message, Object argument) {}

  public void log(Level level, String message, Object[] arguments) {}

  public void log(Level level, String message, Throwable cause) {}
}
