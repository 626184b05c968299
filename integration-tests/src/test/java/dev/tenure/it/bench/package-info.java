/** Measures what Tenure costs beside its peers. The method is in {@code docs/performance.md}. */
package dev.tenure.it.bench;
