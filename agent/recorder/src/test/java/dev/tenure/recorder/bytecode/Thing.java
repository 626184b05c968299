package dev.tenure.recorder.bytecode;

import java.util.ArrayList;
import java.util.List;

/** Lists its own instances, which gives the truth about what rewritten code made. */
public class Thing {
  static final List<Thing> made = new ArrayList<>();

  /** An object that no rewritten code made, and so no probe may be handed. */
  public static final Object DECOY = new Object();

  @SuppressWarnings("this-escape")
  public Thing() {
    made.add(this);
  }

  public Thing(int unused) {
    this();
  }

  public Thing(Object unused) {
    this();
  }

  public Thing(long unused, double alsoUnused) {
    this();
  }
}
