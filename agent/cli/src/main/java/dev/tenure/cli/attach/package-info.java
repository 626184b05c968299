/**
 * Finds this user's JVMs, checks that one can be reached without harm, and talks to the agent in
 * it.
 */
@NullMarked
package dev.tenure.cli.attach;

import org.jspecify.annotations.NullMarked;
