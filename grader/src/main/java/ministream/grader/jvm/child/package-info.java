/** What runs in a child JVM. Only here does a learner's code get compiled or run. */
package ministream.grader.jvm.child;
