/** What the application must never suffer from the agent, however either of them fares. */
@NullMarked
package dev.tenure.it.harm;

import org.jspecify.annotations.NullMarked;
