/** Files, text and the terminal: atomic writes, clean-up on exit, decoding and printing. */
package ministream.grader.io;
