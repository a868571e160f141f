/**
 * The annotation processor. Each repository goes one way through the packages below: {@code read}
 * turns elements into the {@code model}, {@code check} turns what was declared into tools or
 * findings, and {@code write} turns tools into source.
 */
@NullMarked
package dev.pagewright.processor;

import org.jspecify.annotations.NullMarked;
