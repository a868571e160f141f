/** Runs the scenarios: starts the servers and the compiler, checks answers, and prints figures. */
@NullMarked
package dev.pagewright.benchmark.driver;

import org.jspecify.annotations.NullMarked;
