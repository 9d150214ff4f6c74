/** The zips that an instructor hands out to a class, and uploads to Gradescope. */
package ministream.grader.teach.export;
