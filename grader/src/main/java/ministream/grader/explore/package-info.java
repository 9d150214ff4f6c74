/** Running event files and scenarios through an engine, and drawing what it did. */
package ministream.grader.explore;
