/**
 * The classic experiments on HotSpot's rules of allocation, for a 20 MB heap of which 10 MB is
 * young. Each asks the VM what it did, and needs no agent.
 */
@NullMarked
package dev.tenure.demo.textbook;

import org.jspecify.annotations.NullMarked;
