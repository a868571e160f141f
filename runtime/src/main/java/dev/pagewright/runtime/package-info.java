/**
 * What applications use: the types that a repository method takes and returns, and the ways to
 * serve, mount and test generated tools.
 */
@NullMarked
package dev.pagewright.runtime;

import org.jspecify.annotations.NullMarked;
