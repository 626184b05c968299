/** One writer for each format of report. */
@NullMarked
package dev.tenure.cli.report;

import org.jspecify.annotations.NullMarked;
