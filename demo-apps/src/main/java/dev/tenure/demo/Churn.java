package dev.tenure.demo;

/**
 * Allocates 200 MB a second and keeps none of it.
 *
 * <p>Watch the pauses: a young collection pays for what survives, so these cost next to nothing.
 */
public final class Churn {
  private Churn() {}

  public static void main(String[] args) throws InterruptedException {
    Pace.forSeconds(5, tick -> Pages.render(2000));
  }
}
