package dev.tenure.it.workload;

import java.io.IOException;
import java.util.logging.LogManager;

/** Waits for the end of its input, then chooses its own LogManager and says which it got. */
public final class OwnLogging {
  /** Takes effect only if nothing has started logging before {@code main} does. */
  public static final class Manager extends LogManager {
    public Manager() {}
  }

  private OwnLogging() {}

  public static void main(String[] args) throws IOException {
    System.out.println("started");
    System.in.readAllBytes();
    System.setProperty("java.util.logging.manager", Manager.class.getName());
    System.out.println(LogManager.getLogManager().getClass().getSimpleName());
  }
}
