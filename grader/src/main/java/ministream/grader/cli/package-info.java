/** The command line: a class a command, and only wiring. Nothing imports it. */
package ministream.grader.cli;
