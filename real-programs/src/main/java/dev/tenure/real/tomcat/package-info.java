/** A web application that embedded Tomcat deploys again and again. */
@NullMarked
package dev.tenure.real.tomcat;

import org.jspecify.annotations.NullMarked;
