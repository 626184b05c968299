/** The commands, verdicts and exports, on recordings of real JVMs. */
package dev.tenure.it.reports;
