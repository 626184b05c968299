/**
 * The memory outside the heap, the tree of class loaders, and what the heap's types are made of.
 */
@NullMarked
package dev.tenure.analysis.area;

import org.jspecify.annotations.NullMarked;
