package dev.tenure.analysis;

/** What the user asked for cannot be done. The message is one line for them, with the cause. */
public final class Refusal extends RuntimeException {
  public Refusal(String message) {
    super(message);
  }
}
