package dev.tenure.recorder.sampling;

import dev.tenure.format.Frame;
import java.util.List;

/** Tells Tenure's allocations from the application's, where no muted thread has kept them apart. */
public final class OwnWork {
  private OwnWork() {}

  public static boolean shows(List<Frame> frames) {
    for (Frame frame : frames) {
      // The VM's notification thread cannot be muted before it has built its first notification.
      if (frame.className.startsWith("dev.tenure.recorder.")
          || frame.className.startsWith("dev.tenure.launcher.")
          || (frame.method.equals("createGCNotification") && frame.inJdk())) {
        return true;
      }
    }
    return false;
  }
}
