/** Related rows that no database joins: looked up once, and kept by their keys. */
@NullMarked
package dev.pagewright.query.internal.join;

import org.jspecify.annotations.NullMarked;
