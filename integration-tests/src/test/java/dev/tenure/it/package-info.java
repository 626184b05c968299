/** Tests that reach Tenure as a user does, through the shipped jar. */
package dev.tenure.it;
