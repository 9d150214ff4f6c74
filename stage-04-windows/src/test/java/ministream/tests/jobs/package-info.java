/** The tests of exercise 4.9. They judge what a job sends and when, however it is built. */
package ministream.tests.jobs;
