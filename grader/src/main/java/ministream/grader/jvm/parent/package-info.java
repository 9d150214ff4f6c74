/** Starting child JVMs, holding them to their limits, and killing them. */
package ministream.grader.jvm.parent;
