package dev.tenure.analysis.why;

import java.util.List;

/**
 * What holds the objects of one finding, site or class.
 *
 * @param objects all that were looked for
 * @param holders the largest first
 * @param died those that Tenure marked, and the dump's own collection then freed
 * @param unreachable those in the dump that no path leads to
 * @param ungrouped those whose paths were too many and too different to keep
 */
public record Answer(
    String subject,
    boolean sampled,
    long objects,
    List<Holder> holders,
    long died,
    long unreachable,
    long ungrouped) {}
