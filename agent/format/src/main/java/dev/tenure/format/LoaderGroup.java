package dev.tenure.format;

/**
 * The class loaders of one type whose parents are in one group. The groups of a recording form a
 * tree, rooted at the boot loader, and each keeps its place in the list from interval to interval.
 */
public final class LoaderGroup {
  public static final int NO_PARENT = -1;

  /** The last of so many takes every loader that has no group yet. */
  public static final int MAX_GROUPS = 64;

  /** The place of an earlier group in the list. */
  public final int parent;

  public final String type;

  /** How many there have been, those that were there when recording began included. */
  public final long seen;

  /** How many of them are not known to have been collected. The rest describes only these. */
  public final long loaders;

  /** Without arrays, and without hidden classes such as those of lambdas. */
  public final long classes;

  /** The size of the class files that they were given during the recording. */
  public final long classFileBytes;

  /** The name of a class that one of them defined. Empty if none has. */
  public final String example;

  public LoaderGroup(
      int parent,
      String type,
      long seen,
      long loaders,
      long classes,
      long classFileBytes,
      String example) {
    this.parent = parent;
    this.type = type;
    this.seen = seen;
    this.loaders = loaders;
    this.classes = classes;
    this.classFileBytes = classFileBytes;
    this.example = example;
  }
}
