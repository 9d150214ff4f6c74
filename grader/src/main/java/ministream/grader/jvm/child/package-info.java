/**
 * What compiles a learner's code or calls it. The compiler and the tests run in a child JVM. The
 * pipeline and the replayer run in de's own.
 */
package ministream.grader.jvm.child;
