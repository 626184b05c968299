/** What runs in the benchmark's forks: the workloads, and the worker that times them. */
package dev.tenure.it.bench.work;
