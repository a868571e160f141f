/** The peer that is written with Spring AI. */
@NullMarked
package dev.pagewright.benchmark.spring;

import org.jspecify.annotations.NullMarked;
