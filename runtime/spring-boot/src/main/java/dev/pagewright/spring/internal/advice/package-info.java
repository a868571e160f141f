/** The methods that tools call, and what Spring puts around them. */
@NullMarked
package dev.pagewright.spring.internal.advice;

import org.jspecify.annotations.NullMarked;
