/** What {@code de} and its child JVMs say to each other. It needs only the JDK. */
package ministream.grader.jvm.protocol;
