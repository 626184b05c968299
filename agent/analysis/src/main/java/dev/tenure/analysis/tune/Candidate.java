package dev.tenure.analysis.tune;

/**
 * A sizing that could be advised.
 *
 * @param cautiousWork allows for survivors that come in waves, which a small eden hides
 */
record Candidate(Sizing sizing, Flows flows, double cautiousWork) {}
