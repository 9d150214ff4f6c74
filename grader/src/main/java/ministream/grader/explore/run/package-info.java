/** {@code de run}: an event file through the engine, and the results, late rows and summary. */
package ministream.grader.explore.run;
