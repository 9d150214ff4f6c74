/**
 * The tests of exercises 4.9a to 4.9c. They judge what a job sends and when, however it is built.
 */
package ministream.tests.jobs;
