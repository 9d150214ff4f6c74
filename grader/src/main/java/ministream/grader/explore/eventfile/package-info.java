/**
 * Reading events, one at a time, from CSV and JSON Lines, in the forms that editors and
 * spreadsheets save.
 */
package ministream.grader.explore.eventfile;
