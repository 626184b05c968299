package dev.tenure.it.workload;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.InputStreamReader;

/** Repeats each line of its input, and ends with it. */
public final class Echo {
  private Echo() {}

  public static void main(String[] args) {
    new BufferedReader(new InputStreamReader(System.in, UTF_8))
        .lines()
        .forEach(System.out::println);
  }
}
