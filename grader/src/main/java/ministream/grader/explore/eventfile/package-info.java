/** Reading events, one at a time, from CSV and JSON Lines as people really save them. */
package ministream.grader.explore.eventfile;
