/** Files and processes that are whole or gone, however {@code de} ends. */
package ministream.grader.files;
