package dev.tenure.it.workload;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** Holds about so many OBJECTS, five for each entry of a map. It ends with its input. */
public final class Crowd {
  record Account(String name) {}

  static final Map<Long, Account> ACCOUNTS = new HashMap<>();

  private Crowd() {}

  public static void main(String[] args) throws IOException {
    for (long id = 0; id < Long.parseLong(args[0]) / 5; id++) {
      ACCOUNTS.put(id * 0x9e3779b97f4a7c15L, new Account("account" + id));
    }
    System.out.println("ready");
    System.in.readAllBytes();
  }
}
