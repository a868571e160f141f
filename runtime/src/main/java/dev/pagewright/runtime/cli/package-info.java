/** The command line of a server: serving, and the commands for people. */
@NullMarked
package dev.pagewright.runtime.cli;

import org.jspecify.annotations.NullMarked;
