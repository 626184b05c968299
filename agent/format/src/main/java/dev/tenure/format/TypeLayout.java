package dev.tenure.format;

/** What the objects of one type are made of, on the VM that was recorded. */
public final class TypeLayout {
  /** As in {@link Stack#type}. */
  public final String type;

  /** Of one object. Zero for an array, whose size goes with its length. */
  public final int sizeBytes;

  /** An array's includes its length, and any gap before its first element. */
  public final int headerBytes;

  public final int referenceBytes;

  /** Every object's size is a multiple of this. */
  public final int alignmentBytes;

  /**
   * A letter for each field, as in a class file, with L for any reference. Superclasses come first,
   * and a slash ends each class that has fields. An array has the one letter of its elements.
   */
  public final String fields;

  public TypeLayout(
      String type,
      int sizeBytes,
      int headerBytes,
      int referenceBytes,
      int alignmentBytes,
      String fields) {
    this.type = type;
    this.sizeBytes = sizeBytes;
    this.headerBytes = headerBytes;
    this.referenceBytes = referenceBytes;
    this.alignmentBytes = alignmentBytes;
    this.fields = fields;
  }

  public boolean isArray() {
    return sizeBytes == 0;
  }

  /** The size of a field or element with this letter. */
  public static int bytesOf(char letter, int referenceBytes) {
    switch (letter) {
      case 'Z':
      case 'B':
        return 1;
      case 'C':
      case 'S':
        return 2;
      case 'I':
      case 'F':
        return 4;
      case 'J':
      case 'D':
        return 8;
      default:
        return referenceBytes;
    }
  }

  public static int roundUp(int bytes, int multiple) {
    return (bytes + multiple - 1) / multiple * multiple;
  }
}
