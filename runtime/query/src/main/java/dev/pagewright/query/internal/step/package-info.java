/** The steps as the server does them. */
@NullMarked
package dev.pagewright.query.internal.step;

import org.jspecify.annotations.NullMarked;
