package dev.tenure.format;

/** The distributions of a {@link Tally}. Each holds estimated bytes. */
public enum Spread {
  /** By the age reached: an object copied three times is under 1, 2 and 3. */
  SURVIVED_TO_AGE,
  /** By the age at which a young collection promoted it. */
  PROMOTED_AT_AGE,
  /** Dead objects, by milliseconds from birth to the last collection that found them alive. */
  LIVED_AT_LEAST_MILLIS,
  /** Dead objects, by milliseconds from birth to the collection that found them dead. */
  LIVED_AT_MOST_MILLIS,
  /** The padding of all arrays that were allocated, by how many bytes of it each has. */
  ARRAY_PADDING
}
