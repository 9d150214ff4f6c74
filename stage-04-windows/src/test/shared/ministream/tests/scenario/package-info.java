/**
 * A windowed job and its input as plain data, with two ways to run it: the batch oracle and the
 * engine. It needs only the JDK and the stages, and {@code de replay} uses it too.
 */
package ministream.tests.scenario;
