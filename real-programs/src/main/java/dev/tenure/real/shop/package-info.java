/** A small Spring Boot application. */
@NullMarked
package dev.tenure.real.shop;

import org.jspecify.annotations.NullMarked;
