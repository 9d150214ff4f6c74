/** The messages between {@code de} and its child JVMs. They use no other part of the grader. */
package ministream.grader.jvm.protocol;
