/** Talking to the person who ran {@code de}. */
package ministream.grader.console;
