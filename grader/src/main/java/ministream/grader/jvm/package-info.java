/** Child JVMs: the parent that limits them, their messages, and the code that they run. */
package ministream.grader.jvm;
