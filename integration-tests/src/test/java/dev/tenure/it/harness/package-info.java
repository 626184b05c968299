/**
 * Forks JVMs for the tests and the benchmark, and owns their time-outs and logs. Start at {@link
 * dev.tenure.it.harness.Jvm} for a program and {@link dev.tenure.it.harness.Tenure} for a command.
 */
package dev.tenure.it.harness;
