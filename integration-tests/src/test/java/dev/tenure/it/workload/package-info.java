/** Programs that the tests run in forked JVMs. */
package dev.tenure.it.workload;
