/** The peer that is written by hand on the MCP Java SDK. */
@NullMarked
package dev.pagewright.benchmark.sdk;

import org.jspecify.annotations.NullMarked;
