/** Programs and agents that load classes in the ways that have broken other agents. */
@NullMarked
package dev.tenure.it.portable.loading;

import org.jspecify.annotations.NullMarked;
